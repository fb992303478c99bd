"""What can be said for one turn of Elf against another."""

from collections.abc import Iterator, Sequence
from random import Random

from gamecore.advice.adviser import Hope, Merit, Play
from gamecore.advice.elf.greedy import Outlook
from gamecore.rules.elf.game import State, View
from gamecore.rules.elf.moves import Place
from gamecore.rules.elf.scoring import GLOBE_POINTS, location_stars
from gamecore.rules.seats import left_of
from gamecore.rules.statements import quantity

# Worths, in points.
CARD_KEPT, JUMP_KEPT, MILLIMETRE = 0.3, 0.3, 0.004
NOTICEABLE = 30
"""Millimetres: about half a card."""


def merits(view: View, play: Play, other: Play) -> Iterator[Merit]:
    outlook = Outlook(view)
    seat, own, rival = outlook.seat, _laid(view, play), _laid(view, other)
    yield from _visits(outlook, own, rival)
    held = len(view.gingerbread[seat])
    more, fewer = (len(state.gingerbread[seat]) - held for state in (own, rival))
    if more > fewer:
        words = "takes a gingerbread token" if more == 1 else f"takes {more} gingerbread tokens"
        worth = outlook.usual_stars * (more - fewer)
        yield Merit("gingerbread", words, more, fewer, worth, "gingerbread")
    if own.globe == seat != rival.globe:
        words = f"takes the snow globe, for {GLOBE_POINTS} points, and ends the game"
        yield Merit("snow globe", words, GLOBE_POINTS, 0, GLOBE_POINTS, "snow globe")
    if own.to_move is None:
        return
    if rival.to_move is None:
        yield Merit("goes on", "keeps the game going, with time to score more", 1, 0, GLOBE_POINTS)
        return
    more, fewer = len(own.hands[seat]), len(rival.hands[seat])
    if more > fewer:
        words = f"keeps {quantity(more - fewer, 'more card')} in hand, for a longer turn later"
        yield Merit("cards in hand", words, more, fewer, CARD_KEPT * (more - fewer))
    if seat in rival.jumped and seat not in own.jumped:
        yield Merit("jump", "saves the jump across the floes for later", 1, 0, JUMP_KEPT)
    yield from _nearness(outlook, own, rival)


def _laid(view: View, play: Play) -> State:
    """After the cards, and before the draw. Only what is open may be read from it."""
    state = view.sample(Random(0))
    for move in play:
        if isinstance(move, Place):
            state = state.play(move)
    return state


def _visits(outlook: Outlook, own: State, rival: State) -> Iterator[Merit]:
    others = outlook.rival_goals
    for name in dict.fromkeys(own.visited + rival.visited):
        mine, theirs = location_stars(own, name), location_stars(rival, name)
        sharing = sum(name in goal for goal in others)
        shared = f"{sharing} of the {len(others)} goal cards that a rival could hold"
        if name in outlook.goal and mine > theirs:
            words = f"visits the goal {name}, whose slot gives {quantity(mine, 'star')}"
            words += f", not {theirs}" if theirs else f" (it is also on {shared})"
            yield Merit(f"visits {name}", words, mine, theirs, mine - theirs, "goal card")
        elif name not in outlook.goal and theirs and name not in own.visited:
            words = f"stays clear of {name}, where a visit would give {quantity(theirs, 'star')} "
            words += f"only to others: it is on {shared}"
            yield Merit(f"avoids {name}", words, 0, theirs, theirs * sharing / len(others))


def _nearness(outlook: Outlook, own: State, rival: State) -> Iterator[Merit]:
    """To the nearest goal that both turns leave open, if a slot is left for it."""
    edition = outlook.view.edition
    goals = [edition.feature(name) for name in outlook.goal]
    left = [goal for goal in goals if goal.name not in own.visited + rival.visited]
    if not left or len(own.visited) >= len(own.slots):
        return
    nearest = min(left, key=lambda goal: goal.distance_to(*own.arrow[:2]))
    near = nearest.distance_to(*own.arrow[:2])
    far = nearest.distance_to(*rival.arrow[:2])
    if near + NOTICEABLE < min(goal.distance_to(*rival.arrow[:2]) for goal in left):
        words = f"leaves the path {near:.0f} mm from the goal {nearest.name}, not {far:.0f}"
        yield Merit(f"nears {nearest.name}", words, near, far, MILLIMETRE * (far - near))


def hopes(view: View) -> list[Hope]:
    outlook = Outlook(view)
    rival = left_of(outlook.seat, view.players)

    def after_next_turn(states: Sequence[State]) -> State:
        return next((state for state in states if state.turn > view.turn + 1), states[-1])

    def guards_gingerbread(states: Sequence[State]) -> bool:
        return after_next_turn(states).gingerbread[rival] == states[0].gingerbread[rival]

    def guards_globe(states: Sequence[State]) -> bool:
        return after_next_turn(states).globe != rival

    def scoring(name: str) -> Hope:
        return Hope(
            f"gets {name} into a slot in time",
            view.slots[-1],
            lambda states: location_stars(states[-1], name) > 0,
        )

    denies = "gives the next player no"
    return [
        Hope(f"{denies} gingerbread", outlook.usual_stars, guards_gingerbread),
        Hope(f"{denies} way to the snow globe", GLOBE_POINTS, guards_globe),
        *(scoring(name) for name in outlook.goal if name not in view.visited),
    ]
