"""The course's exercises, in the order of its chapters."""

from linreg.grading.exercises import beyond, costs, descents, fits, gradients, lines, primer

EXERCISES = {
    "total_price": primer.TOTAL_PRICE,
    "add_up": primer.ADD_UP,
    "larger": primer.LARGER,
    "hypothesis": lines.HYPOTHESIS,
    "cost": costs.COST,
    "slope_cost": costs.SLOPE_COST,
    "best_slope": costs.BEST_SLOPE,
    "gradient": gradients.GRADIENT,
    "step": descents.STEP,
    "gradient_descent": descents.GRADIENT_DESCENT,
    "slope_limit": descents.SLOPE_LIMIT,
    "standardise": fits.STANDARDISE,
    "fit": fits.FIT,
    "r_squared": fits.R_SQUARED,
    "predict": lines.PREDICT,
    "ridge_gradient": beyond.RIDGE_GRADIENT,
    "rmse": beyond.RMSE,
    "logistic_gradient": beyond.LOGISTIC_GRADIENT,
}
