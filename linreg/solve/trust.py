"""When an answer calculated in floats can be trusted."""

# An answer stands if rounding errors grow by less than this, which leaves 10 digits of each
# parameter at worst. One that is lost in the scatter of the data is measured against that scatter.
MAX_GROWTH = 1e-11 / 2.0**-52
# Between these lengths, no product of sums of squares overflows or underflows.
TINY, HUGE = 1e-70, 1e70
# Inputs that vary by fewer roundings than this may be constant, or copies of each other.
MIN_SPREAD = 1e3
