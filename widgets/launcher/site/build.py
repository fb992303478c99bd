"""Putting the site together, and writing it into a folder that may hold other things too."""

import json
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from importlib.resources import files
from os.path import lexists
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from gamecore import disk
from widgets.api.printables import site_pdfs
from widgets.launcher.site import programs, runtime
from widgets.launcher.site.lab import lab_files
from widgets.launcher.site.pages import Pages

_RECORD = ".journey-lab-site.json"
"""The checksum of each file as we wrote it. No other file is ever replaced or deleted."""
_SCRIPTS = files("widgets") / "static" / "site"
_FOR_PAGES = ("page.js", "views.js", "worker.js", "python.js", "site.css")


def build(source: Path, target: Path, has_lab: bool = False) -> None:
    programs.require_node()
    target.mkdir(parents=True, exist_ok=True)
    disk.require_writable(target)
    # The threads only wait for other programs, while this one makes the PDFs.
    with TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        pyodide = runtime.fetch_pyodide(Path(scratch))
        python = pool.submit(runtime.python_files, Path(scratch), pyodide)
        lite = pool.submit(lab_files, source, pyodide, Path(scratch, "lab")) if has_lab else None
        pdfs = site_pdfs()
    app = python.result()
    download = sum(len(content) for name, content in app.items() if not name.endswith(".js"))
    app["build.js"] = f"export const DOWNLOAD_BYTES = {download};\n".encode()
    app |= {name: (_SCRIPTS / name).read_bytes() for name in _FOR_PAGES}
    site = {f"app/{name}": content for name, content in app.items()}
    site |= Pages(source, _fingerprint(app), has_lab).files
    site |= pdfs
    site["offline.js"] = _service_worker(site)
    site |= lite.result() if lite else {}  # After the list for offline use: it is far larger.
    site[".nojekyll"] = b""  # Or GitHub Pages would leave some files out.
    write(site, target)


def _checksum(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def _fingerprint(contents: Mapping[str, bytes]) -> str:
    return _checksum(str([(name, _checksum(contents[name])) for name in sorted(contents)]).encode())


def _service_worker(site: Mapping[str, bytes]) -> bytes:
    known = f"const BUILD = {json.dumps(_fingerprint(site))};\n"
    known += f"const FILES = {json.dumps(sorted(map(quote, site)))};\n\n"
    return known.encode() + (_SCRIPTS / "offline.js").read_bytes()


def write(site: Mapping[str, bytes], target: Path) -> None:
    ours = _still_ours(target)
    theirs = {name for name in site.keys() - ours.keys() if lexists(target / name)}
    for name in sorted(theirs):
        path = target / name
        if not path.is_file() or path.read_bytes() != site[name]:
            raise ValueError(
                f"{path} is not from this command, or has been changed. "
                "Move it away, or choose another folder."
            )
    # A file of yours that is just what the site needs stays yours.
    new = {name: _checksum(site[name]) for name in site if name not in theirs}
    # First, so that a build that is cut off leaves no file that the next one takes for yours.
    _keep_record(target, [*ours.items(), *new.items()])
    for name, checksum in new.items():
        if ours.get(name) != checksum:
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            disk.write(target / name, site[name])
    for name in ours.keys() - new.keys():
        (target / name).unlink()
    _keep_record(target, list(new.items()))


def _keep_record(target: Path, checksums: list[tuple[str, str]]) -> None:
    disk.write(target / _RECORD, json.dumps(checksums).encode())


def _still_ours(target: Path) -> dict[str, str]:
    """The checksums of the files in the folder that are as an earlier build wrote them."""
    recorded: list[tuple[str, str]] = []
    with suppress(OSError, ValueError, TypeError):
        listed = json.loads((target / _RECORD).read_bytes())
        recorded = [(str(name), checksum) for name, checksum in listed]
    ours = {}
    for name, checksum in recorded:
        path = target / name
        is_here = path.resolve().is_relative_to(target.resolve()) and path.is_file()
        if is_here and _checksum(path.read_bytes()) == checksum:
            ours[name] = checksum
    return ours
