"""Why a run did not converge, and what to try."""

import math

import numpy as np

from linreg.descent.result import Status, written
from linreg.descent.terrain import Standardised, Terrain
from linreg.i18n import tr

# A valley whose curvatures differ by more than this takes thousands of steps at any α.
NARROW = 1e3


def advice(
    status: Status, terrain: Terrain, alpha: float, batch_limit: float | None, own_gradient: bool
) -> str:
    """The cause and the repair; `batch_limit` is None for a run on the whole data."""
    if status == "converged":
        return ""
    limit = terrain.limit
    if limit == 0:
        return tr(
            "x is so large that no floating-point α is small enough. "
            "Standardise x, or leave out learning_rate."
        )
    if math.isclose(alpha, limit, rel_tol=1e-12):
        return tr(
            "α = {alpha:.6g} is exactly at the limit, where θ swings from side to side for ever. "
            "Try α = {safe:.2g}.",
            alpha=alpha,
            safe=limit / 2,
        )
    if alpha > limit:
        return tr(
            "α = {alpha:.6g} is too large: descent on this data is stable only for "
            "α < {limit:.6g}. Try α = {safe:.2g}.",
            alpha=alpha,
            limit=limit,
            safe=(batch_limit or limit) / 2,
        )
    if status == "diverged" and batch_limit is not None:
        return tr(
            "A small batch can be steeper than the whole data, so it needs a smaller α. "
            "Try α = {safe:.2g}.",
            safe=min(alpha, batch_limit) / 2,
        )
    if status == "diverged":
        return tr(
            "α is below the limit of {limit:.6g}, so check the gradient function and its sign.",
            limit=limit,
        )
    bowl = terrain.bowl
    minimum = tr(
        "The minimum is J = {lowest:.6g}, at θ = {best}.",
        lowest=bowl.lowest,
        best=written(bowl.best),
    )
    return f"{minimum}\n{_why_slow(terrain, alpha, batch_limit is not None, own_gradient)}"


def _why_slow(terrain: Terrain, alpha: float, batched: bool, own_gradient: bool) -> str:
    if own_gradient:
        return tr("Take more steps. If θ comes no nearer, check the gradient function.")
    if _is_narrow(terrain):
        if _is_narrow(Standardised(terrain.bowl)):
            return tr(
                "The inputs are nearly dependent on each other, which makes J a long, narrow "
                "valley. Leave one of them out, or use linreg.fit."
            )
        return tr(
            "J is a long, narrow valley here, so every stable α is slow. "
            "Standardise x, or leave out learning_rate."
        )
    if batched:
        return tr(
            "Each batch pulls θ its own way, so θ wanders round the minimum. "
            "More steps with a smaller α or larger batches come closer."
        )
    # Far below the limit θ creeps, and just below it θ swings. In between, α is as good as any.
    if 0.25 < alpha / terrain.limit < 0.99:
        return tr("Take more steps.")
    return tr("Take more steps, or a learning rate nearer to {safe:.2g}.", safe=terrain.limit / 2)


def _is_narrow(terrain: Terrain) -> bool:
    root = terrain.root[terrain.root.any(axis=1)]  # a flat direction needs no walking
    widths = np.linalg.svd(np.nan_to_num(root), compute_uv=False)
    return bool(widths[0] > math.sqrt(NARROW) * widths[-1])
