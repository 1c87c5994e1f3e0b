"""The sigmoid, whose values the last chapter quotes."""

import numpy as np


def g(s):
    return 1 / (1 + np.exp(-s))
