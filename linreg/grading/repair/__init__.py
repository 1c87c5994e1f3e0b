"""Looks for a small change that makes the reader's code right, which proves where the slip is."""
