"""The theme's stylesheet, script and fonts."""

import re
from pathlib import Path

from sitekit import deno, fresh
from sitekit.paths import CACHE, NODE_MODULES

_HERE = Path(__file__).parent
_KATEX = NODE_MODULES / "katex" / "dist"


def stylesheet() -> str:
    """KaTeX's styles and ours, as one file."""
    deno.install()
    katex = (_KATEX / "katex.min.css").read_text("utf-8")
    woff2_only = re.sub(r',url\([^)]+\) format\("(woff|truetype)"\)', "", katex)
    ours = [file.read_text("utf-8") for file in sorted(_HERE.glob("styles/*.css"))]
    return "\n".join([woff2_only, *ours])


def script() -> str:
    bundle = CACHE / "theme" / f"{fresh.digest(_HERE.glob('scripts/*.ts'))}.js"
    if not bundle.exists():
        deno.install()
        entry = _HERE / "scripts" / "main.ts"
        deno.run("bundle", "--minify", "--format=iife", "--platform=browser", "-o", bundle, entry)
    return bundle.read_text("utf-8")


def fonts() -> list[Path]:
    deno.install()
    return sorted(_KATEX.glob("fonts/*.woff2"))
