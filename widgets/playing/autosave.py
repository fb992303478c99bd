"""A copy on the disk of each game at a table, for when the kernel dies."""

from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from jupyter_core.paths import jupyter_data_dir

from gamecore import disk
from gamecore.saving import game_file
from gamecore.saving.history import Saved, open_game

KEPT = 20
"""For each game. Every table has a file of its own, so a new game never overwrites an old one."""


class Autosave:
    def __init__(self, game: str) -> None:
        self._folder = Path(jupyter_data_dir()) / "journey-lab" / "autosaves"
        self._game = game
        self.start_new()

    def start_new(self) -> None:
        self.path = self._folder / f"{self._game}-{token_hex(4)}.json"

    def write(self, content: bytes) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        disk.write(self.path, content)
        for old in self._newest_first()[KEPT:]:
            old.unlink(missing_ok=True)

    def latest(self) -> tuple[Path, Saved] | None:
        """The game that was played last, if it can be opened and is not over."""
        with suppress(OSError, ValueError):
            for path in self._newest_first():
                saved = open_game(game_file.read(path), path.name)
                if saved.history.can_undo:  # One that was taken back to its start does not count.
                    return None if saved.history.state.to_move is None else (path, saved)
        return None

    def _newest_first(self) -> list[Path]:
        paths = self._folder.glob(f"{self._game}-*.json")
        return sorted(paths, key=lambda path: -path.stat().st_mtime_ns)
