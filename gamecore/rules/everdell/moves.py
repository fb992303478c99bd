"""The five things that a player can do."""

from dataclasses import dataclass
from typing import TypeAlias

from gamecore.rules.everdell.components import Card, Journal


@dataclass(frozen=True)
class Pick:
    """Add a card of your hand, or of the open row, to your plan."""

    card: Card


@dataclass(frozen=True)
class Travel:
    """Move onto any card of your plan."""

    card: Card


@dataclass(frozen=True)
class Stop:
    """End a turn of travel."""


@dataclass(frozen=True)
class Rest:
    """Spend the turn resting instead."""


@dataclass(frozen=True)
class Discard:
    """Give up a journal: one of your first three, or one of four."""

    journal: Journal


Move: TypeAlias = Pick | Travel | Stop | Rest | Discard
