"""The one place where the shared widgets learn which games there are."""

from gamecore.elf.table import Table as ElfPosition
from gamecore.everdell.table import Table as EverdellPosition
from widgets.elf.board import ELF
from widgets.elf.contents import CONTENTS as ELF_BOX
from widgets.everdell.board import EVERDELL
from widgets.everdell.contents import CONTENTS as EVERDELL_BOX
from widgets.playing.board import Game

GAMES: dict[type, Game] = {ElfPosition: ELF, EverdellPosition: EVERDELL}
"""By the base class of each game's states and views."""
BOXES = {"elf": ELF_BOX, "everdell": EVERDELL_BOX}


def game_of(position: object) -> Game:
    for kind, game in GAMES.items():
        if isinstance(position, kind):
            return game
    raise ValueError(f"{position!r} is not a game. Start one with, say, elf.new_game(2).")
