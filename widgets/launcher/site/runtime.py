"""The files that give a page its Python: Pyodide from npm, our packages and their libraries."""

import shutil
import subprocess
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

PYODIDE = "pyodide@314.0.8"
_PRODUCT = ("gamecore", "widgets")
_LIBRARIES = (
    *("anywidget", "comm", "ipywidgets", "psygnal", "traitlets", "typing_extensions"),
    *("lazy_loader", "openpyxl", "et_xmlfile", "charset_normalizer", "segno"),
)
"""Pure Python, or with pure Python beside their compiled parts. They are copied as installed."""
_UNUSED_FOLDERS = {"__pycache__", "tests", "launcher", "course", "site", "nbextension"}
_COMPILED = (".so", ".pyd")
_SCRIPTS = files("widgets") / "static" / "site"


def python_files() -> dict[str, bytes]:
    """By name. Scripts end in .js, because some hosts do not know that .mjs is JavaScript."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        pyodide = fetch_pyodide(folder)
        _pack(folder / "product.zip", _PRODUCT)
        _pack(folder / "libraries.zip", _LIBRARIES)
        for name in ("precompile.js", "python.js"):
            (folder / name).write_bytes((_SCRIPTS / name).read_bytes())
        _run(["node", "precompile.js"], folder, "prepare Python for the browser")
        paths = [*sorted(folder.glob("*.zip")), *sorted(pyodide.glob("pyodide*.mjs"))]
        paths += [pyodide / "pyodide.asm.wasm", pyodide / "pyodide-lock.json"]
        return {path.name.replace(".mjs", ".js"): path.read_bytes() for path in paths}


def fetch_pyodide(folder: Path) -> Path:
    """Install it in `folder` through npm, whose settings may name a mirror. Returns its folder."""
    (folder / "package.json").write_text('{"type": "module"}', encoding="utf-8")
    options = ["--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]
    _run(["npm", "install", *options, PYODIDE], folder, f"download {PYODIDE}")
    return folder / "node_modules" / "pyodide"


def _run(command: Sequence[str], folder: Path, purpose: str) -> None:
    program = shutil.which(command[0])
    if program is None:
        raise ValueError(
            f"the site needs npm, which comes with Node.js, and there is no {command[0]} here. "
            "Install Node.js 20 or later, and run this again."
        )
    done = subprocess.run(
        [program, *command[1:]], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise ValueError(f"{command[0]} could not {purpose}. It said:\n{done.stderr[-1500:]}")


def _pack(archive: Path, packages: Sequence[str]) -> None:
    """The entries have no time, so that the same code gives the same site."""
    with ZipFile(archive, "w") as packed:
        for package in packages:
            for name, path in _files_of(package):
                packed.writestr(ZipInfo(name), path.read_bytes())


def _files_of(package: str) -> Iterator[tuple[str, Path]]:
    if package in _LIBRARIES:
        yield from _version_and_licence(package)
    spec = find_spec(package)
    assert spec and spec.origin
    origin = Path(spec.origin)
    if not spec.submodule_search_locations:
        yield origin.name, origin
        return
    for path in sorted(origin.parent.rglob("*")):
        name = path.relative_to(origin.parent.parent)
        is_used = _UNUSED_FOLDERS.isdisjoint(name.parts) and path.suffix not in _COMPILED
        if is_used and path.is_file():
            yield name.as_posix(), path


def _version_and_licence(library: str) -> Iterator[tuple[str, Path]]:
    for file in distribution(library).files or ():
        is_about = file.parts[0].endswith(".dist-info")
        if is_about and file.name.startswith(("METADATA", "LICEN", "COPYING")):
            yield file.as_posix(), Path(file.locate())
