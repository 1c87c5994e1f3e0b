"""The wheel of `linreg` that the site publishes, and that its notebooks install."""

from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from sitekit import fresh
from sitekit.paths import ROOT
from sitekit.runtime.store import cached_folder, digest


def wheel() -> Path:
    def build(folder: Path) -> None:
        list(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"]))

    metadata = (ROOT / name for name in ("pyproject.toml", "README.md", "LICENSE"))
    return next(cached_folder("wheel", digest(fresh.version(), *metadata), build).glob("*.whl"))
