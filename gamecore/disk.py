"""Every write to the disk. Each is whole or not at all, even if Python is killed halfway."""

import os
import shutil
import time
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from secrets import token_hex
from tempfile import gettempdir

_WORK = ".journey-lab-saving"
"""A subfolder for the time of a `put`. Its `draft` is renamed `ready` once every file is whole."""
_LOCK_SECONDS = 60
_RETRY_SECONDS = (0.01, 0.05, 0.2)


def start_of(path: Path, most_bytes: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most_bytes)


def require_writable(folder: Path) -> None:
    """Not with `tempfile`, which on Windows takes a refusal for a name in use, and tries on."""
    probe = folder / f".{token_hex(4)}"
    probe.touch()
    probe.unlink()


def write(path: Path, content: bytes) -> None:
    """The old file is replaced only once the new one is whole on the disk."""
    draft = path.with_name(f".{path.name}.{token_hex(4)}")
    try:
        _create(draft, content)
        _replace(draft, path)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def put(folder: Path, contents: Mapping[str, bytes]) -> None:
    """All files or none. Files of these names are moved to a new subfolder, and never deleted."""
    folder.mkdir(parents=True, exist_ok=True)
    work = folder / _WORK
    with settled(folder):
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir()
        try:
            (work / "draft").mkdir()
            for name, content in contents.items():
                _create(work / "draft" / name, content)
            _replace(work / "draft", work / "ready")
            _move_in(folder)
        except BaseException:
            # If not even the old files could be put back, the next `settled` finishes the job.
            if not any(work.glob("old/*")):
                with suppress(FileNotFoundError):
                    _replace(work / "ready", work / "draft")
                shutil.rmtree(work)
            raise
        _keep_replaced(folder)


@contextmanager
def lock() -> Iterator[None]:
    """Keeps out this account's other kernels and commands. It ends with the process, at the latest.

    Its file is not in the folder at work, which may be read-only, and is someone's own.
    """
    from filelock import FileLock

    account = sha256(os.fsencode(Path.home())).hexdigest()[:16]
    with FileLock(Path(gettempdir()) / f"journey-lab-{account}.lock", timeout=_LOCK_SECONDS):
        yield


@contextmanager
def settled(folder: Path) -> Iterator[None]:
    """No `put` is halfway in the folder meanwhile: one that was killed is finished first."""
    with lock():
        parts = [folder / _WORK / name for name in ("", "ready", "old")]
        # A folder from someone else could link these to files that are not ours to move.
        if (folder / _WORK / "ready").is_dir() and not any(map(Path.is_symlink, parts)):
            _move_in(folder)
            _keep_replaced(folder)
        yield


def _move_in(folder: Path) -> None:
    """Put the files that are ready in place. It can go on from any point at which it was killed."""
    old = folder / _WORK / "old"
    old.mkdir(exist_ok=True)
    new = sorted((folder / _WORK / "ready").iterdir())
    # Windows and macOS take Cards.csv for cards.csv, and so does our reader.
    names = {path.name.lower() for path in new}
    moves = [(path, old / path.name) for path in folder.iterdir() if path.name.lower() in names]
    moves += [(path, folder / path.name) for path in new]
    try:
        for source, target in moves:
            source.rename(target)
    except BaseException:
        for source, target in reversed(moves):
            if not source.exists():
                target.rename(source)
        raise


def _keep_replaced(folder: Path) -> None:
    old = folder / _WORK / "old"
    names = ", ".join(sorted(path.name for path in old.iterdir()))
    backup = next(path for n in count(1) if not (path := folder / f"replaced-{n}").exists())
    if names:
        _replace(old, backup)
    shutil.rmtree(folder / _WORK)
    if names:
        warnings.warn(f"What was there before ({names}) is now in {backup}.", stacklevel=5)


def _create(path: Path, content: bytes) -> None:
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _replace(source: Path, target: Path) -> None:
    """Windows refuses for the moment that another kernel, or a virus scanner, reads the file."""
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(seconds)
    source.replace(target)
