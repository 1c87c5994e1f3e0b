"""What a check finds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Verdict:
    """The result of a check. `str()` gives the message.

    Attributes:
        passed: Whether the answer is right.
        message: What to tell the reader, in their language.
        mistake: A short id such as `"missing_half"`. It is `None` for a right answer, and for a
            wrong one that no known mistake explains.
        error: The exception that the reader's function raised, if any.
    """

    passed: bool
    message: str
    mistake: str | None = None
    error: BaseException | None = None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message
