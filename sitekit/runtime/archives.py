"""Repacks Python for a quick start.

Stock Pyodide compiles its standard library and NumPy from source at every start. Here the modules
that a page needs are sent as bytecode, and the others wait on the site until one is imported.
An archive is a gzipped, otherwise uncompressed zip of paths inside Pyodide: browsers undo gzip
natively, and its CRC exposes a corrupt download.
"""

import gzip
import io
import json
import re
import tomllib
import zipfile
from pathlib import Path, PurePosixPath

from sitekit.paths import CELLS, DOCS, PACKAGE, ROOT, SITEKIT
from sitekit.runner.on_demand import INDEX
from sitekit.runtime import stock, table_archives
from sitekit.runtime.store import cached_folder, digest

Files = dict[str, bytes]

# Each archive holds what its code imports, less what the archives before it hold.
_USES = {
    "start": """
import linreg, sitecustomize, sitekit.runner.session
sitecustomize.end()
linreg.set_language("ja")
sitekit.runner.session.Session(print).warm_up()
linreg.datasets.ames()
""",
    "chance": "import random",  # apart from NumPy's, because reading a table needs it too
    "random": "import numpy.random",
    **table_archives.USES,
    # Whatever else our own modules import, which is then spared the whole standard library.
    "extras": """
import importlib, pkgutil
for package in (linreg, sitekit.runner):
    for found in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        if not found.name.endswith(("__main__", ".cli", ".sitecustomize")):
            importlib.import_module(found.name)
""",
}
# Where a module that none of those imports goes, by its top-level package.
_REMAINDER = {"numpy": "numpy", **table_archives.REMAINDER}
_NEVER_IMPORTED = re.compile(r"/numpy/.*(/tests/|/include/|\.(pyi|pxd|a|c)$)|/numpy/tests/|/$")
_TRACE = """
import json, sys
{code}
json.dumps(list(sys.modules))
"""
_POSTPONER = SITEKIT / "runner/sitecustomize.py"
INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def archives() -> dict[str, Path]:
    """Every file that the browser's Python may ask the site for, by name."""
    own = _own_files()
    sources = (file.read_text("utf-8") for file in own.values() if file.suffix == ".py")
    imports = {
        line for text in sources for line in re.findall(r"^ *(?:from|import) (\S+)", text, re.M)
    }
    outside = sorted(name for name in imports if not name.startswith(("linreg", "sitekit")))
    recipe = digest(Path(__file__), Path(stock.__file__), stock.WHEEL_LIST, stock.version())
    traced_by = (_POSTPONER, Path(table_archives.__file__))
    folders = (
        cached_folder("interpreter", recipe, _pack_interpreter),
        cached_folder("libraries", digest(recipe, *traced_by, *outside), _pack_libraries),
        cached_folder("own", digest(recipe, _catalogue(), *own, *own.values()), _pack_own),
    )
    return {file.name.rpartition("-")[0]: file for folder in folders for file in folder.iterdir()}


def _own_files() -> dict[str, Path]:
    """linreg and the runner, by their path inside Pyodide."""
    files = [
        *PACKAGE.rglob("*"),
        SITEKIT / "__init__.py",
        *SITEKIT.glob("runner/**/*.py"),
    ]
    places = {
        file.relative_to(ROOT).as_posix(): file
        for file in sorted(files)
        if file.is_file() and "__pycache__" not in file.parts
    }
    places["sitecustomize.py"] = places.pop("sitekit/runner/sitecustomize.py")
    site_packages = f"{stock.library()}/site-packages"
    return {f"{site_packages}/{path}": file for path, file in places.items() if file.exists()}


def _catalogue() -> str:
    """The site's translations, less those that only the build uses: API pages and comments."""
    files = sorted([*SITEKIT.glob("locale/ja/*.toml"), *DOCS.glob("locale/ja/*.toml")])
    cells = "".join(file.read_text("utf-8") for file in CELLS.rglob("*.py"))
    comments = set(re.findall(r"# (.*)", cells))
    return "".join(
        " = ".join(json.dumps(text, ensure_ascii=False) for text in pair) + "\n"
        for file in files
        if not file.name.startswith("api")
        for pair in tomllib.loads(file.read_text("utf-8")).items()
        if pair[0] not in comments or f'"{pair[0]}"' in cells
    )


def _pack_interpreter(folder: Path) -> None:
    for name in INTERPRETER:
        _write(folder, name, (stock.PYODIDE / name).read_bytes())


def _pack_own(folder: Path) -> None:
    """The sources go too, for `help` and `inspect`."""
    files = {path: file.read_bytes() for path, file in _own_files().items()}
    files[f"{stock.library()}/site-packages/sitekit/locale/ja/site.toml"] = _catalogue().encode()
    tag = "cpython-" + stock.python_version().replace(".", "")
    sources = {path: data for path, data in files.items() if path.endswith(".py")}
    for path, data in stock.bytecode(sources).items():
        source = PurePosixPath(path)
        files[f"{source.parent}/__pycache__/{source.stem}.{tag}.pyc"] = data
    _write(folder, "own", _zip(files))


def _pack_libraries(folder: Path) -> None:
    library = stock.library()
    files = _unzip(stock.PYODIDE / "python_stdlib.zip", library)
    for wheel in stock.wheels():
        files |= _unzip(wheel, f"{library}/site-packages")
    traced, frozen = _trace(), stock.frozen_modules()
    groups: dict[str, Files] = {}
    modules: dict[str, list[str]] = {}
    for path, data in files.items():
        module = _module_name(path.removeprefix(library).removeprefix("/site-packages"))
        if module in frozen:
            continue
        remainder = _REMAINDER.get(re.split(r"[.-]", module)[0], "stdlib")
        archive = "start" if path.endswith("/METADATA") else traced.get(module, remainder)
        groups.setdefault(archive, {})[path] = data
        if path.endswith((".py", ".so")) and archive != "start":
            modules.setdefault(archive, []).append(module)
    groups["start"] |= _indexes(modules)
    for archive, group in groups.items():
        if archive not in ("stdlib", "numpy"):  # big and seldom used, and source is smaller
            sources = {path: group.pop(path) for path in list(group) if path.endswith(".py")}
            group |= {path + "c": data for path, data in stock.bytecode(sources).items()}
        _write(folder, archive, _zip(group))


def _trace() -> dict[str, str]:
    """The archive of each module that `_USES` imports."""
    python = stock.start()
    own = {path: str(file) for path, file in _own_files().items()}
    python.ask({"wheels": list(map(str, stock.wheels())), "files": own, "code": "'null'"})
    traced: dict[str, str] = {}
    for archive, code in _USES.items():
        traced = dict.fromkeys(python.ask({"code": _TRACE.format(code=code)}), archive) | traced
    python.close()
    return traced


def _indexes(modules: dict[str, list[str]]) -> Files:
    """What the site offers on demand, and what the CDN does. Ours is the only NumPy."""
    lock = stock.lock()
    ours = {wheel.name.partition("-")[0].replace("_", "-") for wheel in stock.wheels()}
    lock["packages"] = {
        name: package | {"depends": [other for other in package["depends"] if other not in ours]}
        for name, package in lock["packages"].items()
        if name not in ours
    }
    cdn = [module for package in lock["packages"].values() for module in package["imports"]]
    return {
        INDEX: json.dumps({"archives": modules, "cdn": cdn}).encode(),
        "/lib/pyodide-lock.json": json.dumps(lock).encode(),
    }


def _module_name(path: str) -> str:
    folder, _, file = path.lstrip("/").rpartition("/")
    return (
        f"{folder}/{file.partition('.')[0]}".removesuffix("/__init__").strip("/").replace("/", ".")
    )


def _unzip(file: Path, into: str) -> Files:
    with zipfile.ZipFile(file) as archive:
        paths = {f"{into}/{name}": name for name in archive.namelist()}
        return {p: archive.read(name) for p, name in paths.items() if not _NEVER_IMPORTED.search(p)}


def _zip(files: Files) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path, content in files.items():
            archive.writestr(zipfile.ZipInfo(path), content)  # undated, so that hashes repeat
    return data.getvalue()


def _write(folder: Path, name: str, data: bytes) -> None:
    # Not named .gz, which some servers would tell the browser to undo.
    (folder / f"{name}-{digest(data)}.bin").write_bytes(gzip.compress(data, mtime=0))
