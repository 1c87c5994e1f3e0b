"""Build products, kept under a hash of all that went into them, so that none is ever stale."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path

from sitekit.paths import CACHE


def digest(*inputs: str | bytes | Path) -> str:
    """A short hash of texts, bytes and the contents of files."""
    total = hashlib.sha256()
    for item in inputs:
        data = item.read_bytes() if isinstance(item, Path) else item
        total.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return total.hexdigest()[:16]


def cached_folder(kind: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The folder for this key, which `fill` writes if no earlier build has."""
    folder = CACHE / kind / key
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        # Written aside and renamed, so that an interrupted build leaves nothing half done.
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, key)
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # if it does, another build got there first
                    raise
    return folder
