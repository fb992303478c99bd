"""A kept copy of each game at a table, for when the kernel dies or the page is closed."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from secrets import token_hex
from typing import NamedTuple

from gamecore.rules.statements import listing, quantity
from gamecore.saving.game_file import PERSON
from gamecore.saving.history import open_game
from widgets.page.storage import Store
from widgets.playing.class_code import code_word

KEPT, KEPT_FROM_LAB = 20, 5
"""For each game. The lab's are counted apart, so that trying things pushes no real game out."""


class KeptGame(NamedTuple):
    name: str
    """Its name in the store."""
    description: str
    is_over: bool


class Autosave:
    """Writes one table's game, either as it is played or as it is tried in the lab."""

    def __init__(self, store: Store, game: str, is_lab: bool) -> None:
        self._store, self._is_lab = store, is_lab
        self._prefix = f"lab-{game}-" if is_lab else f"{game}-"
        self._name: str | None = None
        self._text: str | None = None
        """What the entry held when this table last read or wrote it."""

    def start_new(self) -> None:
        self._name = self._text = None

    def take_up(self, text: str) -> bool:
        """Go on with the entry that holds this text. Returns whether there is one."""
        self._text = text
        self._name = next(filter(self._is_unchanged, self.names()), None)
        return self._name is not None

    def write(self, text: str) -> None:
        """If another table has written to the entry meanwhile, it keeps it, and this one forks."""
        if self._name is None or not self._is_unchanged(self._name):
            self._name = f"{self._prefix}{token_hex(4)}"
        self._store.put(self._name, text)
        self._text = text
        if surplus := self.names()[KEPT_FROM_LAB if self._is_lab else KEPT :]:
            self._store.remove(*surplus)

    def names(self) -> list[str]:
        return self._store.names(self._prefix)

    def others(self) -> Iterator[KeptGame]:
        """The games that open, the newest first, without the one on this table."""
        for name in self.names():
            entry = self._store.get(name)
            if entry is None or (name == self._name and entry.text == self._text):
                continue
            if summary := _summary(entry.text):
                words, is_over = summary
                kind = "Finished" if is_over else "Unfinished"
                kind = "Tried in the lab" if self._is_lab else kind
                when = datetime.fromtimestamp(entry.time)
                yield KeptGame(name, f"{kind}, from {when.day} {when:%B, %H:%M}: {words}.", is_over)

    def _is_unchanged(self, name: str) -> bool:
        entry = self._store.get(name)
        return entry is not None and entry.text == self._text


@lru_cache(maxsize=2 * (KEPT + KEPT_FROM_LAB))
def _summary(text: str) -> tuple[str, bool] | None:
    """Who played how far, and whether the game is over. None if the text is damaged."""
    try:
        history, seats, class_code = open_game(text.encode(), "")
    except ValueError:
        return None
    players = list(history.state.players)
    for seat, who in enumerate(seats):
        if who != PERSON:
            players[seat] += " (bot)"
    words = f"{listing(tuple(players))}, after {quantity(len(history.moves()), 'move')}"
    if class_code:
        words += f", with the class code {code_word(class_code)}"
    return words, history.state.to_move is None
