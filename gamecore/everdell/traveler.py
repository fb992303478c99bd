"""One player's things, and how the elements on them are counted."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from gamecore.everdell.components import WILD, Card, Element, Journal, Song, is_patch
from gamecore.house import House, number

CAMPFIRES = 5

Tally: TypeAlias = Mapping[Element, int]


@dataclass(frozen=True)
class HouseRules(House):
    """The switches are other readings of our rulings: `rulebook` says what each one does."""

    songs_only_score: bool = False
    legend_needs_more: bool = False
    campfires: int = number(CAMPFIRES, "Campfires for each player", 1, 8)
    terrain_surcharge: int = number(1, "Extra cost of a new terrain", 0, 5)
    fame_points: int = number(5, "Points for fame", 0, 50)


@dataclass(frozen=True, kw_only=True)
class Traveler:
    hand: tuple[Card | None, ...] = ()
    """In a view, None stands for a card that the seat cannot name."""
    pick: Card | None = None
    """Face down, until everyone has picked."""
    seen_by: tuple[int, ...] = ()
    """The seats that have held this hand."""
    plan: tuple[Card, ...] = ()
    visited: tuple[Card, ...] = ()
    campfires: int = CAMPFIRES
    points: int = 0
    """On the score track, before end scoring."""
    fame: int = 0
    """The part of those points that came from fame."""
    cheers: int = 0
    songs: tuple[Song, ...] = ()
    journals: tuple[Journal, ...] = ()
    completed: tuple[Journal, ...] = ()
    is_resting: bool = False

    @cached_property
    def on_cards(self) -> Tally:
        """The card that you stand on and those behind you. Cards ahead never count."""
        return Counter([element for card in self.visited for element in card.elements])

    @cached_property
    def tally(self) -> Tally:
        """What abilities and windows count: those cards, and your songs."""
        tally = dict(self.on_cards)
        for song in self.songs:
            for symbol in song.symbols:
                tally[symbol] = tally.get(symbol, 0) + 1
        return tally

    def feats(self, house_rules: HouseRules) -> Tally:
        """What journals and legends count."""
        return self.on_cards if house_rules.songs_only_score else self.tally


def counted_as(element: Element) -> tuple[Element, ...]:
    """The symbols that count for an element: a wild patch counts as any patch."""
    return (element, WILD) if element != WILD and is_patch(element) else (element,)


def count(tally: Tally, element: Element) -> int:
    return sum([tally.get(symbol, 0) for symbol in counted_as(element)])


def unmet(tally: Tally, journal: Journal) -> list[Element]:
    """The needs that are still open. One wild patch fills only one of them."""
    spare = dict(tally)
    missing = list(journal.needs)
    for is_wild_used in (False, True):
        for need in tuple(missing):
            symbol = counted_as(need)[-1] if is_wild_used else need
            if spare.get(symbol):
                spare[symbol] -= 1
                missing.remove(need)
    return missing


def refreshed(lit: int, amount: int, house_rules: HouseRules) -> int:
    return min(lit + amount, house_rules.campfires)
