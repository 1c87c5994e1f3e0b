"""What lets the site work with no network, and sit on a phone's home screen."""

import base64
import hashlib
import json
import re
import shutil
from pathlib import Path
from typing import Any

from sitekit.runner.markup import join, tag

_ICON = Path(__file__).with_name("icon.png")
_COLOUR = "#0072b2"
# Published, but of no use to a page.
_NOT_KEPT = re.compile(r"(\.map|\.whl|404\.html|\.xml\.gz|sw\.js)$|/(lunr|workers)/")
_SHARED = ("assets/", "data/", "licences.txt", "sitemap.xml")


def sha256(file: Path) -> str:
    return base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()


def head(root: str, home: str) -> str:
    """`home` is the folder of the page's language, inside the site."""
    return join(
        tag("link", rel="manifest", href=f"{root}{home}manifest.json"),
        tag("link", rel="apple-touch-icon", href=f"{root}assets/icon.png"),
    )


def write_app(site: Path, home: str, name: str, short_name: str, language: str) -> None:
    root = "../" if home else "./"
    manifest = {
        "name": name,
        "short_name": short_name,
        "lang": language,
        "start_url": "./",
        "scope": root,
        "display": "minimal-ui",  # keeps Back and Reload
        "theme_color": _COLOUR,
        "background_color": "#ffffff",
        "icons": [
            {"src": f"{root}assets/icon.png", "sizes": "512x512", "purpose": purpose}
            for purpose in ("any", "maskable")
        ],
    }
    (site / home / "manifest.json").write_text(json.dumps(manifest, ensure_ascii=False), "utf-8")
    shutil.copyfile(_ICON, site / "assets/icon.png")


def write_service_worker(site: Path, script: str, interpreter: dict[str, Any]) -> None:
    """The script, headed by the hash of every file, so that any change is a new worker.

    browser/service_worker.ts describes the list.
    """
    copies = {file["copy"] for file in interpreter.values()}
    files: dict[str, dict[str, str]] = {"shared": {}, "ja": {}, "en": {}}
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site).as_posix()
        if file.is_file() and not _NOT_KEPT.search(path) and path not in copies:
            group = "shared" if path.startswith(_SHARED) else "en" if path[:3] == "en/" else "ja"
            files[group][path.removesuffix("index.html")] = sha256(file)
    deployment = json.dumps({"files": files, "interpreter": interpreter})
    (site / "sw.js").write_text(f"const DEPLOYMENT = {deployment};\n{script}", "utf-8")


def list_again(site: Path) -> None:
    """For a site whose files were changed after the build, which would otherwise not be kept."""
    listed, _, script = (site / "sw.js").read_text("utf-8").partition(";\n")
    write_service_worker(site, script, json.loads(listed.partition("=")[2])["interpreter"])
