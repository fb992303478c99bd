"""One player's things, and how the elements on them are counted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeAlias

from gamecore.everdell.components import WILD, Card, Element, Journal, Song, is_patch
from gamecore.house import House, number
from gamecore.values import Value, quick, set_frozen

CAMPFIRES = 5
JOURNAL_LIMIT = 3

Tally: TypeAlias = Mapping[Element, int]


@dataclass(frozen=True)
class HouseRules(House):
    """The switches are other readings of our rulings: `rulebook` says what each one does."""

    songs_only_score: bool = False
    legend_needs_more: bool = False
    campfires: int = number(CAMPFIRES, "Campfires for each player", 1, 8)
    terrain_surcharge: int = number(1, "Extra cost of a new terrain", 0, 5)
    fame_points: int = number(5, "Points for fame", 0, 50)


USUAL = HouseRules()


@quick
@dataclass(frozen=True, kw_only=True)
class Traveler(Value):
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
    tally: Tally = field(init=False, compare=False, repr=False)
    """What abilities and windows count: your cards, and your songs. `but` does not recount."""

    def __post_init__(self) -> None:
        on_songs = [symbol for song in self.songs for symbol in song.symbols]
        set_frozen(self, "tally", tallied(self.on_cards, on_songs))

    @property
    def on_cards(self) -> Tally:
        """The card that you stand on and those behind you. Cards ahead never count."""
        return tallied({}, [element for card in self.visited for element in card.elements])

    def has_too_many_journals(self) -> bool:
        return len(self.journals) > JOURNAL_LIMIT

    def feats(self, house_rules: HouseRules) -> Tally:
        """What journals and legends count."""
        return self.on_cards if house_rules.songs_only_score else self.tally

    def standing_on(self, card: Card) -> "Traveler":
        tally = tallied(self.tally, card.elements)
        return self.but(visited=(*self.visited, card), tally=tally)

    def singing(self, song: Song) -> "Traveler":
        return self.but(songs=(*self.songs, song), tally=tallied(self.tally, song.symbols))


def tallied(tally: Tally, more: Iterable[Element]) -> Tally:
    counts = {**tally}
    for element in more:
        counts[element] = counts.get(element, 0) + 1
    return counts


@lru_cache(maxsize=256)
def counted_as(element: Element) -> tuple[Element, ...]:
    """The symbols that count for an element: a wild patch counts as any patch."""
    return (element, WILD) if element != WILD and is_patch(element) else (element,)


def count(tally: Tally, element: Element) -> int:
    total = 0
    for symbol in counted_as(element):
        total += tally.get(symbol, 0)
    return total


def unmet(tally: Tally, journal: Journal, first_only: bool = False) -> list[Element]:
    """The needs that are still open. One wild patch fills only one of them."""
    missing: list[Element] = []
    wilds = tally[WILD] - journal.needs.count(WILD) if WILD in tally else 0
    for need, wanted in journal.counts:
        lacking = wanted - tally.get(need, 0)
        if lacking > 0 and wilds > 0 and WILD in counted_as(need):
            lacking, wilds = lacking - wilds, wilds - lacking
        if lacking > 0:
            if first_only:
                return [need]
            missing += [need] * lacking
    return missing


def refreshed(lit: int, amount: int, house_rules: HouseRules) -> int:
    return min(lit + amount, house_rules.campfires)
