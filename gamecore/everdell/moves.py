"""The five things that a player can do."""

from dataclasses import dataclass
from typing import TypeAlias

from gamecore.everdell.components import Card, Journal
from gamecore.values import Value, quick


@quick
@dataclass(frozen=True)
class Pick(Value):
    """Add a card of your hand, or of the open row, to your plan."""

    card: Card


@quick
@dataclass(frozen=True)
class Travel(Value):
    """Move onto any card of your plan."""

    card: Card


@dataclass(frozen=True)
class Stop:
    """End a turn of travel."""


@dataclass(frozen=True)
class Rest:
    """Spend the turn resting instead."""


@quick
@dataclass(frozen=True)
class Discard(Value):
    """Give up a journal: one of your first three, or one of four."""

    journal: Journal


Move: TypeAlias = Pick | Travel | Stop | Rest | Discard
