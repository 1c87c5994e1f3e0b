"""The one exception that linreg raises."""


class LinregError(ValueError):
    """Input that linreg refuses. The message says what was expected, what came and the repair."""
