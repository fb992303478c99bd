"""Everdell Journeys. Draft a plan, spend campfires to travel it, and earn cheers at the Inn."""

from gamecore.everdell.box import load_edition
from gamecore.everdell.moves import Discard, Pick, Rest, Stop, Travel
from gamecore.everdell.notation import card, journal, song, window
from gamecore.everdell.positions import position
from gamecore.everdell.routes import best_travel
from gamecore.everdell.setup import new_game
from gamecore.everdell.travel import travel_cost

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
