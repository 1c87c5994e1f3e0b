"""Builds the files that run Python in the browser."""
