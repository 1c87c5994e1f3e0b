"""The texts that the browser code shows, found where it writes `tr("…")`."""

import re

from linreg.i18n import tr
from sitekit.paths import SITEKIT


def browser_messages() -> dict[str, str]:
    """Each English text with its form in the current language."""
    sources = (file.read_text("utf-8") for file in sorted(SITEKIT.glob("browser/**/*.ts")))
    texts = (text for source in sources for text in re.findall(r'\btr\(\s*"([^"]+)"', source))
    return {text: tr(text) for text in texts}
