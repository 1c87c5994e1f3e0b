"""The theme's stylesheet, script and fonts."""

import re
from pathlib import Path

from sitekit import deno
from sitekit.paths import NODE_MODULES, SITEKIT
from sitekit.runtime.store import cached_folder, digest

_HERE = Path(__file__).parent
_KATEX = NODE_MODULES / "katex" / "dist"


def stylesheet() -> str:
    """KaTeX's styles and ours, as one file without comments."""
    deno.install()
    katex = (_KATEX / "katex.min.css").read_text("utf-8")
    woff2_only = re.sub(r',url\([^)]+\) format\("(woff|truetype)"\)', "", katex)
    ours = [file.read_text("utf-8") for file in sorted(_HERE.glob("styles/*.css"))]
    return re.sub(r"(?ms)/\*.*?\*/|^ +", "", "\n".join([woff2_only, *ours]))


def script() -> str:
    def bundle(folder: Path) -> None:
        deno.install()
        options = ("--minify", "--format=iife", "--platform=browser", f"--outdir={folder}")
        deno.run("bundle", *options, _HERE / "scripts" / "main.ts")

    key = digest(*sorted(_HERE.glob("scripts/*.ts")), SITEKIT / "browser/dom.ts")
    return (cached_folder("theme", key, bundle) / "main.js").read_text("utf-8")


def fonts() -> list[Path]:
    deno.install()
    return sorted(_KATEX.glob("fonts/*.woff2"))
