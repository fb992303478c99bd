"""The journey phase: travelling, resting or stopping, and discarding a fourth journal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamecore.everdell.components import Card, Journal, singular
from gamecore.everdell.rewards import Rewards, songs_earned
from gamecore.everdell.travel import arrive, cost_as_sum, rested
from gamecore.rules import Count, Event
from gamecore.seats import with_seat, without
from gamecore.values import made_once

if TYPE_CHECKING:
    from gamecore.everdell.state import State

REST_JOURNALS = 1
_GAINS = {
    "points": ("gives", "point"),
    "cheers": ("gives", "cheer"),
    "refresh": ("refreshes", "campfire"),
    "journal": ("draws", "journal"),
}


def travel(state: State, seat: int, card: Card) -> State:
    name, before = state.players[seat], state.travelers[seat]
    cost = cost_as_sum(before.visited, card, state.house_rules)
    after, amounts, journals_due = arrive(before, card, state.house_rules)
    paid = Event(cost.rule, "{} travels to {} and pays {}.", (name, card, cost), cost.basis)
    rewards = Rewards(state, name, after, paid, *ability_events(card, amounts))
    if songs := songs_earned(before, after):
        rewards.sing(songs)
    rewards.complete_journals()
    return _after_drawing(state, seat, rewards, journals_due, has_travelled=True)


@made_once
def ability_events(card: Card, amounts: tuple[int, ...]) -> tuple[Event, ...]:
    events = []
    for effect, amount in zip(card.ability, amounts, strict=True):
        verb, noun = _GAINS[effect.gain]
        text = "It {0} {1}, at {2} per {3}." if effect.per else "It {0} {1}."
        values = (verb, Count(amount, noun), effect.amount, singular(effect.per or ""))
        events.append(Event("ability", text, values))
    return tuple(events)


@made_once
def stopping(name: str, lit: int) -> Event:
    return Event("journey", "{} stops, with {} lit.", (name, Count(lit, "campfire")))


def rest(state: State, seat: int) -> State:
    name, before = state.players[seat], state.travelers[seat]
    after = rested(before, state.house_rules)
    rewards = Rewards(state, name, after, _resting(name, after.campfires - before.campfires))
    return _after_drawing(state, seat, rewards, REST_JOURNALS, has_travelled=False)


@made_once
def _resting(name: str, relit: int) -> Event:
    return Event("rest", "{} rests, and refreshes {}.", (name, Count(relit, "campfire")))


def discard(state: State, seat: int, journal: Journal) -> State:
    name, before = state.players[seat], state.travelers[seat]
    after = before.but(journals=without(before.journals, journal))
    rewards = Rewards(state, name, after, _discarding(name, journal))
    rewards.complete_journals()
    state = state.but(discarded_journals=(*state.discarded_journals, journal))
    return _after_drawing(state, seat, rewards, state.journals_due, state.has_travelled)


@made_once
def _discarding(name: str, journal: Journal) -> Event:
    return Event("journal-limit", "{} discards the journal {}.", (name, journal))


def _after_drawing(
    state: State, seat: int, rewards: Rewards, journals: int, has_travelled: bool
) -> State:
    still_due = rewards.draw_journals(journals) if journals else 0
    return state.but(
        travelers=with_seat(state.travelers, seat, rewards.traveler),
        song_deck=rewards.song_deck,
        bag=rewards.bag,
        events=rewards.events,
        journals_due=still_due,
        has_travelled=has_travelled,
    )
