"""Builds the pages where readers keep, share and hand in their work."""
