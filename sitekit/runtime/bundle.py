"""Bundles the browser code."""

from pathlib import Path

from sitekit import deno
from sitekit.paths import ROOT, SITEKIT
from sitekit.runtime.store import cached_folder, digest

_BROWSER = SITEKIT / "browser"
_OPTIONS = ("bundle", "--frozen", "--platform=browser", "--minify")


def bundle() -> Path:
    """A folder named by its hash, with main.js, worker.js, their chunks and live.css."""
    styles = sorted(_BROWSER.rglob("*.css"))

    def build(folder: Path) -> None:
        deno.install()
        options = (*_OPTIONS, f"--outdir={folder}")
        deno.run(*options, "--code-splitting", _BROWSER / "main.ts")
        deno.run(*options, _BROWSER / "worker.ts")
        (folder / "live.css").write_bytes(b"".join(map(Path.read_bytes, styles)))

    inputs = (Path(__file__), ROOT / "deno.lock", *sorted(_BROWSER.rglob("*.ts")), *styles)
    return cached_folder("browser", digest(*inputs), build)


def service_worker() -> str:
    """A classic script, since Firefox has only lately had service workers that are modules."""
    source = _BROWSER / "service_worker.ts"

    def build(folder: Path) -> None:
        deno.run(*_OPTIONS, "--format=iife", f"--output={folder / 'sw.js'}", source)

    return (cached_folder("browser", digest(source), build) / "sw.js").read_text("utf-8")
