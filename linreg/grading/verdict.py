"""What a check finds."""

from dataclasses import dataclass

from linreg.i18n import tr


@dataclass(frozen=True)
class Verdict:
    """The result of a check. `str()` gives the message.

    Attributes:
        passed: Whether the answer is right.
        message: What to tell the reader, in their language.
        mistake: A short id such as `"missing_half"`. It is set whenever the message says what
            is wrong or where, and is `None` otherwise.
        error: The exception that the reader's function raised, if any.
        line: The number of the line that the message points to, if any.
        change: A small change that makes the function right, if one was found. It is left out
            of the message, so that the reader can look for it first.
    """

    passed: bool
    message: str
    mistake: str | None = None
    error: BaseException | None = None
    line: int | None = None
    change: str | None = None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        """For notebooks: the message, with the change folded away."""
        from html import escape  # the site has no use for it

        def block(text: str) -> str:
            return f'<pre style="white-space: pre-wrap">{escape(text)}</pre>'

        # On the site, the cell shows the error itself.
        said = self.message + (f"\n{type(self.error).__name__}: {self.error}" if self.error else "")
        if not self.change:
            return block(said)
        summary = f"<summary>{tr('Show the change')}</summary>"
        return f"{block(said)}<details>{summary}{block(self.change)}</details>"
