"""A finished run of gradient descent, and its explanation in words."""

import math
from collections.abc import Callable
from typing import Literal

from linreg.arrays import Array
from linreg.i18n import tr

Status = Literal["converged", "diverged", "stopped"]


class Descent:
    """A run of `gradient_descent`. Print it to read how it ended, and why.

    Attributes:
        theta: The parameters after the last step.
        path: θ at the start and after each step, shape (steps + 1, n + 1).
        costs: J at each point of the path, shape (steps + 1,).
        steps: The number of steps taken.
        status: `"converged"` at the minimum, `"diverged"` if J was growing without bound, and
            otherwise `"stopped"`.
        learning_rate: The learning rate α that was used.
        limit: The learning rate below which descent on the whole data is stable. If α was
            chosen automatically, both refer to the standardised inputs.
    """

    def __init__(
        self,
        path: Array,
        costs: Array,
        status: Status,
        learning_rate: float,
        limit: float,
        written: Callable[[Array], str],
        advice: Callable[[], str],
    ) -> None:
        self.theta: Array = path[-1].copy()
        self.path: Array = path
        self.costs: Array = costs
        self.steps: int = len(path) - 1
        self.status: Status = status
        self.learning_rate: float = learning_rate
        self.limit: float = limit
        self._written = written
        self._advice = advice

    def __repr__(self) -> str:
        if self.status == "converged":
            ending = tr("Converged: at the minimum after step {steps:,}.", steps=self.steps)
        elif self.status == "diverged":
            ending = tr(
                "Diverged: J was still growing when the run ended at step {steps:,}.",
                steps=self.steps,
            )
        else:
            ending = tr("Stopped: not at the minimum after step {steps:,}.", steps=self.steps)
        lines = [ending, f"θ = {self._written(self.theta)}", f"J = {self.costs[-1]:.6g}"]
        if math.isinf(self.costs[-1]):
            lines.append(
                tr(
                    "J is too large for a floating-point number, so it shows as inf. "
                    "θ is not affected. To see J, measure y in larger units."
                )
            )
        return "\n".join(filter(None, [*lines, self._advice()]))
