"""Markdown extensions and fences."""
