"""What is true in the games: rules, positions and bots. Nothing here needs Jupyter."""

from gamecore import bots, elf, everdell
from gamecore.advice import compare
from gamecore.analysis.simulation import simulate
from gamecore.history import History
from gamecore.rules import IllegalMove

__all__ = ["History", "IllegalMove", "bots", "compare", "elf", "everdell", "simulate"]
