"""Putting the site together, and writing it into a folder that may hold other things too."""

import json
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from gamecore import disk
from widgets.api.printables import site_pdfs
from widgets.launcher.site import runtime
from widgets.launcher.site.pages import Pages

_RECORD = ".journey-lab-site.json"
"""The checksum of each file as we wrote it. No other file is ever replaced or deleted."""
_SCRIPTS = files("widgets") / "static" / "site"
_FOR_PAGES = ("page.js", "views.js", "worker.js", "python.js", "site.css")


def build(source: Path, target: Path, has_lab: bool = False) -> None:
    target.mkdir(parents=True, exist_ok=True)
    disk.require_writable(target)
    app = runtime.python_files()
    download = sum(len(content) for name, content in app.items() if not name.endswith(".js"))
    app["build.js"] = f"export const DOWNLOAD_BYTES = {download};\n".encode()
    app |= {name: (_SCRIPTS / name).read_bytes() for name in _FOR_PAGES}
    site = {f"app/{name}": content for name, content in app.items()}
    site |= Pages(source, _fingerprint(app), has_lab).files
    site |= site_pdfs()
    site["offline.js"] = _service_worker(site)
    site[".nojekyll"] = b""  # Or GitHub Pages would leave some files out.
    _write(site, target)


def _checksum(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def _fingerprint(contents: Mapping[str, bytes]) -> str:
    return _checksum(str([(name, _checksum(contents[name])) for name in sorted(contents)]).encode())


def _service_worker(site: Mapping[str, bytes]) -> bytes:
    known = f"const BUILD = {json.dumps(_fingerprint(site))};\n"
    known += f"const FILES = {json.dumps(sorted(site))};\n\n"
    return known.encode() + (_SCRIPTS / "offline.js").read_bytes()


def _write(site: Mapping[str, bytes], target: Path) -> None:
    ours = _still_ours(target)
    for name, content in site.items():
        path = target / name
        if name not in ours and path.exists() and path.read_bytes() != content:
            raise ValueError(
                f"{path} is not from this command, or has been changed. "
                "Move it away, or choose another folder."
            )
    new = {name: _checksum(content) for name, content in site.items()}
    # First, so that a build that is cut off leaves no file that the next one takes for yours.
    _keep_record(target, [*ours.items(), *new.items()])
    for name, content in site.items():
        if ours.get(name) != new[name]:
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            disk.write(target / name, content)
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
