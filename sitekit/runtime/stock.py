"""Pyodide and the wheels as their makers ship them, and what the build asks of them."""

import json
import subprocess
import sys
from base64 import b64decode
from functools import cache
from pathlib import Path
from typing import Any

from sitekit import deno
from sitekit.paths import NODE_MODULES, SITEKIT
from sitekit.runtime.store import cached_folder, digest

PYODIDE = NODE_MODULES / "pyodide"
WHEEL_LIST = Path(__file__).with_name("wheels.txt")


def version() -> str:
    deno.install()
    return str(json.loads((PYODIDE / "package.json").read_bytes())["version"])


def cdn() -> str:
    return f"https://cdn.jsdelivr.net/pyodide/v{version()}/full/"


def lock() -> Any:
    """The list of packages in Pyodide's distribution."""
    deno.install()
    return json.loads((PYODIDE / "pyodide-lock.json").read_bytes())


def python_version() -> str:
    """The major and minor version of Pyodide's Python."""
    return str(lock()["info"]["python"].rpartition(".")[0])


def library() -> str:
    """The folder of the standard library, inside Pyodide."""
    return f"/lib/python{python_version()}"


def wheels(listed: Path = WHEEL_LIST) -> list[Path]:
    """Pyodide's wheels for a requirements file, downloaded once."""

    def download(folder: Path) -> None:
        platform = f"pyemscripten_{lock()['info']['abi_version']}_wasm32"
        pip = [
            sys.executable,
            "-m",
            "pip",
            "download",
            "--quiet",
            "--no-deps",
            "--only-binary=:all:",
        ]
        target = ["--python-version", python_version(), "--platform", platform]
        subprocess.run([*pip, *target, "-r", listed, "--dest", folder], check=True)

    return sorted(cached_folder("wheels", digest(listed), download).glob("*.whl"))


def start() -> deno.Service:
    """A fresh interpreter. tools/stock_pyodide.ts describes its requests."""
    return deno.Service(SITEKIT / "tools/stock_pyodide.ts")


def bytecode(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The .pyc content for each source, by the same path."""
    texts = {path: source.decode() for path, source in sources.items()}
    compiled = _compiler().ask({"code": _COMPILE.format(texts=json.dumps(texts))})
    return {path: b64decode(data) for path, data in compiled.items()}


def frozen_modules() -> list[str]:
    """The modules that are built into the interpreter, so that their files are never read."""
    code = "import _imp, json; json.dumps(_imp._frozen_module_names())"
    return list(_compiler().ask({"code": code}))


_compiler = cache(start)

# Flag 1 in the header says "don't compare with the source", which saves reading it.
_COMPILE = """
import base64, importlib.util, json, marshal
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(12, "little")
json.dumps({{
    path: base64.b64encode(header + marshal.dumps(compile(text, path, "exec"))).decode()
    for path, text in json.loads({texts!r}).items()
}})
"""
