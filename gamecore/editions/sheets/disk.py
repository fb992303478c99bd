"""Writing several files, all or none, and keeping the files that they replace."""

import os
import warnings
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from secrets import token_hex


def start_of(path: Path, most_bytes: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most_bytes)


def put(folder: Path, contents: Mapping[str, bytes]) -> None:
    """All or nothing. Files of these names are moved to a new subfolder, and never deleted."""
    folder.mkdir(parents=True, exist_ok=True)
    drafts = {name: folder / f".{name}.{token_hex(4)}" for name in contents}
    # Windows and macOS take Cards.csv for cards.csv, and so does our reader.
    old = [path for path in folder.iterdir() if path.name.lower() in map(str.lower, contents)]
    backup = next(path for n in count(1) if not (path := folder / f"replaced-{n}").exists())
    moves = [(path, backup / path.name) for path in old]
    moves += [(draft, folder / name) for name, draft in drafts.items()]
    done = []
    try:
        for name, draft in drafts.items():
            with draft.open("xb") as file:
                file.write(contents[name])
                file.flush()
                os.fsync(file.fileno())
        for source, target in moves:
            target.parent.mkdir(exist_ok=True)
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        if backup.exists():
            backup.rmdir()
        raise
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
    if old:
        names = ", ".join(sorted(path.name for path in old))
        warnings.warn(f"What was there before ({names}) is now in {backup}.", stacklevel=4)
