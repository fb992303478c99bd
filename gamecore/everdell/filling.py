"""Finishing a position that was given in part: deal the rest, and see that it could happen."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import TypeVar

from gamecore.everdell.components import Card, Journal, Song
from gamecore.everdell.draft import HAND_SIZE, ROW_SIZE
from gamecore.everdell.rewards import CHEERS_LOOP
from gamecore.everdell.state import State
from gamecore.everdell.table import TURNS_IN_ROUND
from gamecore.everdell.travel import with_journals_done
from gamecore.everdell.traveler import JOURNAL_LIMIT, Traveler
from gamecore.hidden import unseen
from gamecore.seats import checked_number, with_seat

Part = TypeVar("Part", Card, Song, Journal)


def _picks_made(state: State, seat: int) -> int:
    """How many cards a seat has in its plan and behind it, by the clock."""
    if state.phase == "journals":
        return 0
    has_this_turns = state.phase != "pick"
    if state.mode != "closed" and state.to_move is not None:
        place, movers = ((s - state.first_seat) % len(state.players) for s in (seat, state.to_move))
        has_this_turns = place < movers or (place == movers and has_this_turns)
    return TURNS_IN_ROUND * (state.round - 1) + state.round_turn - 1 + has_this_turns


def filled(state: State, before: State, owner: int | None, given: set[str], is_new: bool) -> State:
    """Deal what is missing, and put what has been replaced back at the bottom of its pile."""
    freed = _freed(before.all_cards(), state.all_cards(), state.edition.cards)
    spare = iter(freed if "deck" in given else state.deck + freed)
    travelers = state.travelers
    for seat, traveler in enumerate(travelers):
        fixed = given if seat == owner else set()
        if is_new and "plan" not in fixed:
            lacking = max(_picks_made(state, seat) - len(traveler.visited), 0)
            traveler = replace(traveler, plan=tuple(islice(spare, lacking)))
        if state.mode == "closed" and state.to_move is not None:
            traveler = _with_hand(state, seat, traveler, spare, "hand" in fixed)
        travelers = with_seat(travelers, seat, traveler)
    row = state.row
    if state.mode != "closed" and state.phase in ("pick", "journey"):
        row += tuple(islice(spare, max(ROW_SIZE - len(row), 0)))
    state = replace(
        state, travelers=travelers, row=row, deck=state.deck if "deck" in given else tuple(spare)
    )
    songs = _freed(before.all_songs(), state.all_songs(), state.edition.songs)
    journals = _freed(before.all_journals(), state.all_journals(), state.edition.journals)
    return replace(
        state,
        song_deck=state.song_deck + (() if "song_deck" in given else songs),
        bag=state.bag + (() if "bag" in given else journals),
    )


def _freed(before: list[Part], now: list[Part], box: tuple[Part, ...]) -> tuple[Part, ...]:
    """What is no longer anywhere. Typed-in components just go away."""
    return tuple(part for part in unseen(before, now) if part in box)


def _with_hand(
    state: State, seat: int, traveler: Traveler, spare: Iterator[Card], is_given: bool
) -> Traveler:
    has_picked = state.has_picked(seat)
    size = HAND_SIZE - state.round_turn + (state.phase != "journey") - has_picked
    if is_given and len(traveler.hand) != size:
        raise ValueError(
            f"In turn {state.round_turn} of a round, that hand has {size} cards, not "
            f"{len(traveler.hand)}."
        )
    hand = tuple(islice(chain(traveler.hand, spare), size))
    pick = (traveler.pick or next(spare, None)) if has_picked else None
    seen_by = traveler.seen_by if hand == traveler.hand else (seat,)
    return replace(traveler, hand=hand, pick=pick, seen_by=seen_by)


def checked(state: State) -> State:
    edition = state.edition
    for everywhere, box in (
        (state.all_cards(), edition.cards),
        (state.all_songs(), edition.songs),
        (state.all_journals(), edition.journals),
    ):
        for extra in unseen(everywhere, box):
            if extra in box:
                raise ValueError(f"{extra} is in two places at once.")
    if len(state.row) > (0 if state.mode == "closed" else ROW_SIZE):
        raise ValueError(f"Only the open draft has a row, of up to {ROW_SIZE} cards.")
    for seat, (name, traveler) in enumerate(zip(state.players, state.travelers, strict=True)):
        cards, most = len(traveler.plan + traveler.visited), _picks_made(state, seat)
        if cards > most:
            raise ValueError(
                f"{name} has {cards} cards in the journey, and by round {state.round}, "
                f"turn {state.round_turn} has picked only {most}."
            )
        if len(traveler.songs) > traveler.cheers // CHEERS_LOOP:
            raise ValueError(
                f"{name} has {traveler.cheers} cheers, and each song takes {CHEERS_LOOP}."
            )
        checked_number(traveler.campfires, f"{name}'s campfires", state.house_rules.campfires)
        if traveler.fame > traveler.points:
            raise ValueError(f"{name} cannot have more points from fame than in all.")
        is_discarding = seat == state.to_move and (state.has_travelled or traveler.is_resting)
        if len(traveler.journals) > JOURNAL_LIMIT + is_discarding:
            raise ValueError(f"{name} can have at most {JOURNAL_LIMIT} active journals.")
        if len(traveler.journals) <= JOURNAL_LIMIT:
            state = state.with_traveler(seat, with_journals_done(traveler, state.house_rules))
    return state
