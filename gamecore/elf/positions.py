"""Any position of Elf, built from the parts that matter and checked for sense."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice, pairwise
from typing import TypeAlias, TypeVar

from gamecore.elf.components import GOAL_SIZE, Card, Edition, Feature, Goal, Kind
from gamecore.elf.moves import Place
from gamecore.elf.setup import STARTING_HAND, new_game
from gamecore.elf.state import State
from gamecore.elf.table import HouseRules, check_numbers
from gamecore.house import amended
from gamecore.seats import (
    Players,
    by_seat,
    checked_list,
    checked_number,
    checked_seat,
    checked_seats,
    renamed,
)
from gamecore.sheets import named

Item = TypeVar("Item")
PerSeat: TypeAlias = Sequence[Sequence[Item] | None] | Mapping[int, Sequence[Item]] | None


def position(
    state: State | None = None,
    /,
    *,
    players: Players | None = None,
    seed: int = 0,
    edition: Edition | None = None,
    house_rules: HouseRules | Mapping[str, object] | None = None,
    path: Sequence[Place] | None = None,
    hands: PerSeat[Card | str] = None,
    pile: Sequence[Card | str] | None = None,
    goals: PerSeat[str] = None,
    visited: Sequence[str] | None = None,
    gingerbread: PerSeat[int] = None,
    taken: Sequence[str] | None = None,
    jumped: Sequence[int] | None = None,
    to_move: int | None = None,
    laid: int | None = None,
    turn: int | None = None,
    unknown: Sequence[int] | None = None,
) -> State:
    """Build a position, or copy `state` with changes. What is left out is dealt from `seed`.

    `path` may be only the path's end, so its first card can lie anywhere. Unless `visited` and
    `taken` say otherwise, the tokens under it are gone. A given `pile` is the whole pile.

    `unknown` lists the seats whose standing is left out, so that `compare` gives no win rate. The
    other seats are unknown when gingerbread has left the board and no one is said to hold it.
    """
    if state is None:
        if players is None:
            players = max(2, *map(_seats_needed, (hands, goals, gingerbread)))
        state = new_game(players, seed=seed, edition=edition)
    elif edition not in (None, state.edition):
        raise ValueError("A copy keeps its edition. Build a new position to use another.")
    else:
        state = replace(state, players=renamed(state.players, players))
    state = replace(state, house_rules=amended(state.house_rules, house_rules), events=())
    state = _with_cards(state, path, hands, pile)
    state = _with_goals(state, goals)
    state = _with_tokens(state, visited, taken, gingerbread, is_new_path=path is not None)
    if unknown is not None:
        state = replace(state, unknown=checked_seats(unknown, state.players, "unknown"))
    state = _with_jumps(state, jumped, is_new_path=path is not None)
    if turn is not None:
        state = replace(state, turn=checked_number(turn, "turn"))
    if laid is None:
        laid = state.laid if path is None and to_move in (None, state.to_move) else 0
    return _with_mover(state, to_move, checked_number(laid, "laid", len(state.path)))


def _seats_needed(given: PerSeat[object]) -> int:
    return max(given, default=0) + 1 if isinstance(given, Mapping) else len(given or ())


def _refuse_repeats(names: Iterable[object], problem: str) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"{name} {problem}.")


def _cards(edition: Edition, cards: Iterable[Card | str], what: str) -> tuple[Card, ...]:
    found = [edition.card(c) if isinstance(c, str) else c for c in checked_list(cards, what)]
    for card in found:
        if card not in edition.cards:
            raise ValueError(f"{card!r} is not a path card of this edition.")
    return tuple(found)


def _names(edition: Edition, names: Iterable[str], what: str, *kinds: Kind) -> tuple[str, ...]:
    known = {feature.name: feature.name for feature in edition.all_of(*kinds)}
    found = tuple(named(name, known, " or ".join(kinds)) for name in checked_list(names, what))
    _refuse_repeats(found, f"is in {what} twice")
    return found


def _with_cards(
    state: State,
    path: Sequence[Place] | None,
    hands: PerSeat[Card | str],
    pile: Sequence[Card | str] | None,
) -> State:
    """Put the given cards where they belong; the others stay put, or fill the gaps."""
    edition = state.edition
    places = state.path if path is None else checked_list(path, "path")
    for place in places:
        if not isinstance(place, Place):
            raise ValueError(f"A path is a list of Place moves, and {place!r} is not one.")
        if refusal := check_numbers(place):
            raise ValueError(str(refusal))
    given_hands = [
        None if hand is None else _cards(edition, hand, "A hand")
        for hand in by_seat(hands, state.players, "hands")
    ]
    given_pile = () if pile is None else _cards(edition, pile, "pile")
    on_path = _cards(edition, [place.card for place in places], "path")
    claimed = [*on_path, *given_pile, *chain(*filter(None, given_hands))]
    _refuse_repeats(claimed, "is in two places at once")
    let_go = [
        hand for hand, given in zip(state.hands, given_hands, strict=True) if given is not None
    ]
    loose = chain(state.pile, *let_go, (place.card for place in state.path))
    spare = (card for card in loose if card not in claimed)
    new_hands = []
    for hand, given in zip(state.hands, given_hands, strict=True):
        kept = tuple(card for card in hand if card not in claimed)
        refill = min(len(hand) - len(kept), STARTING_HAND)
        new_hands.append((*kept, *islice(spare, refill)) if given is None else given)
    new_pile = tuple(spare) if pile is None else given_pile
    return replace(state, path=places, hands=tuple(new_hands), pile=new_pile)


def _with_goals(state: State, goals: PerSeat[str]) -> State:
    given = [
        None if goal is None else _names(state.edition, goal, "a goal card", "location")
        for goal in by_seat(goals, state.players, "goals")
    ]
    claimed = [sorted(goal) for goal in given if goal is not None]
    for goal in claimed:
        if len(goal) != GOAL_SIZE:
            raise ValueError(f"A goal card shows {GOAL_SIZE} locations, not {len(goal)}.")
    _refuse_repeats((", ".join(goal) for goal in claimed), "is the goal card of two players")
    held = claimed + [sorted(goal) for goal, new in zip(state.goals, given, strict=True) if not new]
    spare = (goal for goal in state.edition.goals if sorted(goal) not in held)
    chosen: list[Goal] = [
        new or (next(spare) if sorted(old) in claimed else old)
        for old, new in zip(state.goals, given, strict=True)
    ]
    return replace(state, goals=tuple(chosen))


def _with_tokens(
    state: State,
    visited: Sequence[str] | None,
    taken: Sequence[str] | None,
    gingerbread: PerSeat[int],
    is_new_path: bool,
) -> State:
    edition = state.edition
    covered: list[Feature] = []
    for place in state.path if is_new_path else ():
        covered += [feature for feature in state.touched_by(place) if feature not in covered]
    if visited is None:
        visited = [*state.visited, *(f.name for f in covered if f.kind == "location")]
    given = by_seat(gingerbread, state.players, "gingerbread")
    held = tuple(
        old if new is None else checked_list(new, "A seat's gingerbread")
        for old, new in zip(state.gingerbread, given, strict=True)
    )
    all_stars = [*state.face_down, *chain(*state.gingerbread)]
    unheld = list(all_stars)
    for stars in reversed(list(chain(*held))):
        if stars not in unheld:
            raise ValueError(
                f"The players hold gingerbread of {list(chain(*held))} stars, "
                f"and the game has only {sorted(all_stars)}."
            )
        # From the back, so that the tokens that stay on the board keep their stars.
        del unheld[len(unheld) - 1 - unheld[::-1].index(stars)]
    spots = [feature.name for feature in edition.all_of("gingerbread")]
    held_count = len(all_stars) - len(unheld)
    if taken is None:
        gone = [*state.taken, *(f.name for f in covered if f.kind in ("gingerbread", "syrup"))]
        empty = [name for name in gone if name in spots]
        missing = max(held_count - len(empty), 0)
        taken = gone + [name for name in spots if name not in empty][:missing]
    taken = _names(edition, taken, "taken", "gingerbread", "syrup")
    left = sum(name not in taken for name in spots)
    if left > len(unheld):
        raise ValueError(
            f"The players hold {held_count} gingerbread tokens, so `taken` must name as many spots."
        )
    # A token that has left the board and that no one was given goes to seat 0, which is a guess.
    in_doubt = range(1, len(given)) if unheld[left:] else state.unknown
    return replace(
        state,
        unknown=tuple(seat for seat in in_doubt if given[seat] is None),
        visited=_names(edition, visited, "visited", "location"),
        taken=taken,
        gingerbread=((*held[0], *unheld[left:]), *held[1:]),
        face_down=tuple(unheld[:left]),
    )


def _with_jumps(state: State, jumped: Sequence[int] | None, is_new_path: bool) -> State:
    """Check that the path holds together, and that its jumps were there to be used."""
    jumps = 0
    for number, (before, place) in enumerate(pairwise(state.path if is_new_path else ()), 2):
        if refusal := replace(state, path=(before,)).check_join(place):
            across = state.floes_across_from(state.edition.touched_by(before.rectangle))
            if not any(floe.touches(place.rectangle) for floe in across):
                raise ValueError(f"The path is broken at card {number}. {refusal}")
            jumps += 1
    if jumped is None:
        jumped = range(jumps) if is_new_path else state.jumped
    allowed = len(state.players) if state.house_rules.floe_once_each else 1
    if max(jumps, len(jumped)) > allowed:
        raise ValueError(f"That is {max(jumps, len(jumped))} jumps, and the game allows {allowed}.")
    if jumps > len(jumped):
        raise ValueError("The path jumps the floes, so `jumped` must say which seat did it.")
    seats = tuple(checked_seat(seat, state.players) for seat in jumped)
    _refuse_repeats((state.players[seat] for seat in seats), "cannot jump twice")
    return replace(state, jumped=seats)


def _with_mover(state: State, to_move: int | None, laid: int) -> State:
    """Settle whose turn it is and what is on offer, or that the game is over."""
    if to_move is None:
        to_move = state.to_move or state.globe or 0
    seat = checked_seat(to_move, state.players)
    touched = [state.edition.touched_by(place.rectangle) for place in state.path]
    in_new_york = [any(feature.kind == "globe" for feature in under) for under in touched]
    if any(in_new_york[:-1]):
        raise ValueError("The path goes on past the snow globe, where the game ends.")
    if any(in_new_york) or not (state.pile or any(state.hands)):
        globe = seat if any(in_new_york) else None
        return replace(state, to_move=None, laid=0, globe=globe, floe_offer=())
    if not state.hands[seat] and not laid:
        raise ValueError(f"{state.players[seat]} has no cards, so it cannot be their turn.")
    has_landed = len(touched) > 1 and replace(state, path=state.path[:-1]).check_join(
        state.path[-1]
    )
    is_open = touched and not has_landed and (laid or state.house_rules.floe_passes_on)
    offer = state.floes_across_from(touched[-1]) if is_open else ()
    return replace(state, to_move=seat, laid=laid, globe=None, floe_offer=offer)


def rebuilt(state: State) -> State:
    """A state of unknown origin, put through every check. If it is sound, nothing changes."""
    edition = state.edition
    if not all(feature.discs for feature in edition.features) or len(state.path) > len(
        edition.cards
    ):
        raise ValueError("Its board or its path makes no sense.")
    new_game(state.players, seed=0, edition=edition)
    if sorted(chain(state.face_down, *state.gingerbread)) != sorted(edition.gingerbread):
        raise ValueError("Its gingerbread is not the edition's.")
    same = (
        "path",
        "hands",
        "pile",
        "goals",
        "visited",
        "gingerbread",
        "taken",
        "jumped",
        "laid",
        "turn",
        "unknown",
    )
    return position(state, **{name: getattr(state, name) for name in same})
