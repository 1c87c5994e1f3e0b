"""The site's own limits, as the troubleshooting page quotes them."""

from sitekit.runner import printed

max_lines = printed.MAX_LINES
max_characters = printed.MAX_CHARACTERS
