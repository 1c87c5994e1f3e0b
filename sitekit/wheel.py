"""The wheel of `linreg` that the site publishes, and that its notebooks install."""

import tomllib
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from sitekit import fresh
from sitekit.paths import ROOT
from sitekit.runtime.store import cached_folder, digest

# Notebooks that readers have saved install these by their address, so each must go on answering.
EARLIER_VERSIONS = ("0.1.0",)


def wheel(version: str | None = None) -> Path:
    """Today's package, under its own version or an earlier one."""

    def build(folder: Path) -> None:
        config = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
        config["project"]["version"] = version or config["project"]["version"]
        list(
            WheelBuilder(str(ROOT), config=config).build(
                directory=str(folder), versions=["standard"]
            )
        )

    metadata = (ROOT / name for name in ("pyproject.toml", "README.md", "LICENSE"))
    key = digest(fresh.version(), version or "", *metadata)
    return next(cached_folder("wheel", key, build).glob("*.whl"))
