"""Everdell Journeys. Draft a plan, spend campfires to travel it, and earn cheers at the Inn."""

from gamecore.advice.everdell.questions import best_travel, travel_cost
from gamecore.checks import plain_arguments
from gamecore.editions.everdell import notation
from gamecore.editions.everdell.edition import load_edition
from gamecore.positions.everdell.dealing import new_game
from gamecore.positions.everdell.position import position
from gamecore.rules.everdell.moves import Discard, Pick, Rest, Stop, Travel

card = plain_arguments(notation.card)
song = plain_arguments(notation.song)
journal = plain_arguments(notation.journal)
window = plain_arguments(notation.window)

__all__ = [
    "Discard",
    "Pick",
    "Rest",
    "Stop",
    "Travel",
    "best_travel",
    "card",
    "journal",
    "load_edition",
    "new_game",
    "position",
    "song",
    "travel_cost",
    "window",
]
