"""Judges the reader's functions and typed answers, and names the mistake in a wrong one."""

from linreg.grading.functions import check
from linreg.grading.numbers import check_number
from linreg.grading.verdict import Verdict

__all__ = ["Verdict", "check", "check_number"]
