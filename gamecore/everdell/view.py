"""What one seat knows of a game of Everdell, and the games that would look the same to it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, cycle, islice
from random import Random
from typing import TypeVar

from gamecore.chance import new_luck, shuffled
from gamecore.everdell import scoring
from gamecore.everdell.components import Card
from gamecore.everdell.state import State
from gamecore.everdell.table import Table
from gamecore.everdell.traveler import Traveler
from gamecore.hidden import open_facts, unseen
from gamecore.rules import Score, heard_by
from gamecore.seats import checked_seat
from gamecore.values import quick

Item = TypeVar("Item")


@quick
@dataclass(frozen=True, kw_only=True, repr=False)
class View(Table):
    """A seat remembers each hand that it has held, less the picks that have since been revealed."""

    seat: int | None
    deck: tuple[None, ...]
    song_deck: tuple[None, ...]
    bag: tuple[None, ...]
    picked_from: tuple[tuple[Card, ...], ...]
    """By seat: a remembered hand, if one of its cards, who knows which, now lies face down."""

    def scores(self) -> tuple[Score, ...]:
        return scoring.scores(self)

    def sample(self, rng: Random) -> State:
        edition = self.edition
        cards = _dealer(edition.cards, chain(self.cards_in_sight(), *self.picked_from), rng)
        songs = _dealer(edition.songs, self.songs_in_sight(), rng)
        journals = _dealer(edition.journals, self.journals_in_sight(), rng)
        return State(
            **open_facts(Table, self, "travelers"),
            events=self.events,
            travelers=tuple(self._guess(seat, cards, rng) for seat in range(len(self.players))),
            deck=tuple(islice(cards, len(self.deck))),
            song_deck=tuple(islice(songs, len(self.song_deck))),
            bag=tuple(islice(journals, len(self.bag))),
            luck=new_luck(rng),
        )

    def _guess(self, seat: int, cards: Iterator[Card], rng: Random) -> Traveler:
        traveler = self.travelers[seat]
        if self.picked_from[seat]:
            cards = iter(shuffled(self.picked_from[seat], rng))
        pick = traveler.pick or (next(cards) if self.has_picked(seat) else None)
        return traveler.but(pick=pick, hand=tuple(card or next(cards) for card in traveler.hand))


def _dealer(box: tuple[Item, ...], seen: Iterable[Item | None], rng: Random) -> Iterator[Item]:
    """The unseen, shuffled. Typed-in cards can make more hidden than that, so it starts over."""
    return cycle(shuffled(unseen(box, seen) or box, rng))


def view_of(state: State, seat: int | None) -> View:
    if seat is not None:
        seat = checked_seat(seat, state.players)
    travelers: list[Traveler] = []
    picked_from: list[tuple[Card, ...]] = []
    for owner, traveler in enumerate(state.travelers):
        is_remembered = seat in traveler.seen_by
        if owner == seat or (is_remembered and not traveler.pick):
            travelers.append(traveler)
            picked_from.append(())
        else:
            travelers.append(traveler.but(hand=(None,) * len(traveler.hand), pick=None))
            # Sorted, or the order would tell which card was picked.
            cards = filter(None, (*traveler.hand, traveler.pick)) if is_remembered else ()
            picked_from.append(
                tuple(sorted(cards, key=lambda card: (repr(card), card.legend or "")))
            )
    return View(
        **open_facts(Table, state, "travelers"),
        events=heard_by(seat, state.events),
        seat=seat,
        travelers=tuple(travelers),
        picked_from=tuple(picked_from),
        deck=(None,) * len(state.deck),
        song_deck=(None,) * len(state.song_deck),
        bag=(None,) * len(state.bag),
    )
