"""Elf: Journey from the North Pole. Everyone steers one Buddy by laying path cards end to end."""

from gamecore.elf.box import load_edition
from gamecore.elf.moves import EndTurn, Place
from gamecore.elf.positions import position
from gamecore.elf.setup import new_game

__all__ = ["EndTurn", "Place", "load_edition", "new_game", "position"]
