"""The course's exercises, in the order of its chapters."""

from linreg.grading.exercises import costs, descents, fits, gradients, lines

EXERCISES = {
    "hypothesis": lines.HYPOTHESIS,
    "cost": costs.COST,
    "best_slope": costs.BEST_SLOPE,
    "gradient": gradients.GRADIENT,
    "step": descents.STEP,
    "gradient_descent": descents.GRADIENT_DESCENT,
    "slope_limit": descents.SLOPE_LIMIT,
    "standardise": fits.STANDARDISE,
    "fit": fits.FIT,
    "r_squared": fits.R_SQUARED,
    "predict": lines.PREDICT,
}
