"""Finishing a position that was given in part: deal the rest, and see that it could happen."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import TypeVar

from gamecore.checks import checked_number
from gamecore.rules.everdell import clock
from gamecore.rules.everdell.components import Card, Journal, Song
from gamecore.rules.everdell.draft import ROW_SIZE, hand_size
from gamecore.rules.everdell.game import State
from gamecore.rules.everdell.songs_and_journals import CHEERS_LOOP, songs_for, with_journals_done
from gamecore.rules.everdell.traveler import JOURNAL_LIMIT, Traveler
from gamecore.rules.hidden import unseen
from gamecore.rules.seats import with_seat
from gamecore.rules.statements import quantity

Part = TypeVar("Part", Card, Song, Journal)


def all_cards(state: State) -> list[Card]:
    return [*state.cards_in_sight(), *state.deck]


def all_songs(state: State) -> list[Song]:
    return [*state.songs_in_sight(), *state.song_deck]


def all_journals(state: State) -> list[Journal]:
    return [*state.journals_in_sight(), *state.bag]


def completed_position(
    state: State, before: State, owner: int | None, given: set[str], is_new: bool
) -> State:
    """Deal what is missing, and put what has been replaced back at the bottom of its pile."""
    freed = _freed(all_cards(before), all_cards(state), state.edition.cards)
    spare = iter(freed if "deck" in given else state.deck + freed)
    travelers = state.travelers
    for seat, traveler in enumerate(travelers):
        fixed = given if seat == owner else set()
        if is_new and "plan" not in fixed:
            lacking = max(clock.cards_gained(state, seat) - len(traveler.visited), 0)
            traveler = traveler.but(plan=tuple(islice(spare, lacking)))
        if state.mode == "closed" and state.to_move is not None:
            traveler = _with_hand(state, seat, traveler, spare, "hand" in fixed)
        travelers = with_seat(travelers, seat, traveler)
    row = state.row
    if state.mode != "closed" and state.phase in ("pick", "journey"):
        row += tuple(islice(spare, max(ROW_SIZE - len(row), 0)))
    state = state.but(
        travelers=travelers, row=row, deck=state.deck if "deck" in given else tuple(spare)
    )
    songs = _freed(all_songs(before), all_songs(state), state.edition.songs)
    journals = _freed(all_journals(before), all_journals(state), state.edition.journals)
    return state.but(
        song_deck=state.song_deck + (() if "song_deck" in given else songs),
        bag=state.bag + (() if "bag" in given else journals),
    )


def _freed(before: list[Part], now: list[Part], box: tuple[Part, ...]) -> tuple[Part, ...]:
    """The edition's components that were in the position before, and are nowhere now."""
    return tuple(part for part in unseen(before, now) if part in box)


def _with_hand(
    state: State, seat: int, traveler: Traveler, spare: Iterator[Card], is_given: bool
) -> Traveler:
    size = hand_size(state.round_turn, clock.has_picked(state, seat))
    if is_given and len(traveler.hand) != size:
        raise ValueError(
            f"In turn {state.round_turn} of a round, that hand has {size} cards, not "
            f"{len(traveler.hand)}."
        )
    hand = tuple(islice(chain(traveler.hand, spare), size))
    pick = (traveler.pick or next(spare, None)) if clock.has_pick_face_down(state, seat) else None
    seen_by = traveler.seen_by if hand == traveler.hand else (seat,)
    return traveler.but(hand=hand, pick=pick, seen_by=seen_by)


def checked(state: State) -> State:
    edition = state.edition
    for everywhere, box in (
        (all_cards(state), edition.cards),
        (all_songs(state), edition.songs),
        (all_journals(state), edition.journals),
    ):
        for extra in unseen(everywhere, box):
            if extra in box:
                raise ValueError(f"{extra} is in two places at once.")
    if len(state.row) > (0 if state.mode == "closed" else ROW_SIZE):
        raise ValueError(f"Only the open draft has a row, of up to {ROW_SIZE} cards.")
    for seat, (name, traveler) in enumerate(zip(state.players, state.travelers, strict=True)):
        cards, most = len(traveler.plan + traveler.visited), clock.cards_gained(state, seat)
        if cards > most:
            raise ValueError(
                f"{name} has {quantity(cards, 'card')} in the journey, and by round "
                f"{state.round}, turn {state.round_turn} has picked only {most}."
            )
        if len(traveler.songs) > songs_for(traveler.cheers):
            cheers = quantity(traveler.cheers, "cheer")
            raise ValueError(f"{name} has {cheers}, and each song takes {CHEERS_LOOP}.")
        checked_number(traveler.campfires, f"{name}'s campfires", state.house_rules.campfires)
        if traveler.fame > traveler.points:
            raise ValueError(f"{name} cannot have more points from fame than in all.")
        is_discarding = seat == state.to_move and (state.has_travelled or traveler.is_resting)
        if len(traveler.journals) > JOURNAL_LIMIT + (1 if is_discarding else 0):
            raise ValueError(f"{name} can have at most {JOURNAL_LIMIT} active journals.")
        if len(traveler.journals) <= JOURNAL_LIMIT:
            state = state.with_traveler(seat, with_journals_done(traveler, state.house_rules))
    return state
