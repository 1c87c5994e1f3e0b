"""The table that the review quiz asks about."""

x, y = [1, 2, 4, 5], [3, 2, 6, 9]
