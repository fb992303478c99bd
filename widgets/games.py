"""The one place where the shared widgets learn which games there are."""

from gamecore.elf.table import Table as ElfPosition
from gamecore.everdell.table import Table as EverdellPosition
from widgets.board import Game
from widgets.elf.board import ELF
from widgets.everdell.board import EVERDELL

GAMES: dict[type, Game] = {ElfPosition: ELF, EverdellPosition: EVERDELL}
"""By the base class of each game's states and views."""


def game_of(position: object) -> Game:
    for kind, game in GAMES.items():
        if isinstance(position, kind):
            return game
    raise ValueError(f"{position!r} is not a game. Start one with, say, elf.new_game(2).")
