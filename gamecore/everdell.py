"""Everdell Journeys. Draft a plan, spend campfires to travel it, and earn cheers at the Inn."""

from gamecore.advice.everdell.questions import best_travel, travel_cost
from gamecore.editions.everdell.edition import load_edition
from gamecore.editions.everdell.notation import card, journal, song, window
from gamecore.positions.everdell.dealing import new_game
from gamecore.positions.everdell.position import position
from gamecore.rules.everdell.moves import Discard, Pick, Rest, Stop, Travel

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
