"""The turns of Elf that are worth comparing, and what each is certain to do."""

from random import Random

from gamecore.advice.adviser import Adviser, Foresight, Play, in_order
from gamecore.advice.elf.greedy import Outlook, greedy
from gamecore.advice.elf.merits import hopes, merits
from gamecore.advice.elf.playout_policy import policy
from gamecore.advice.elf.tips import TIPS, when
from gamecore.rules.elf.game import State, View
from gamecore.rules.elf.geometry import turn_between
from gamecore.rules.elf.moves import EndTurn, Place
from gamecore.rules.statements import Event, listing

MOST_PLAYS = 6
WHOLE_SEARCH = 3
"""With up to this many cards, every listed turn is tried. With more, a beam is."""
BEAM = 12
_CERTAIN_RULES = ("visit", "gingerbread", "syrup", "ice-floe", "snow-globe", "game-end")


def plays(view: View) -> dict[Play, float]:
    """The best turn for each thing that can be achieved, and for each number of cards."""
    outlook = Outlook(view)
    hand, start = view.hands[outlook.seat], view.sample(Random(0))
    found: list[tuple[float, Play, State]] = (
        [(outlook.value(start), (), start)] if view.laid else []
    )
    lines: list[tuple[float, Play, State]] = [(0, (), start)]
    while lines:
        longer = []
        for _, line, state in lines:
            for move in state.moves():
                if isinstance(move, Place) and move.card in hand:
                    after = state.play(move)
                    longer.append((outlook.value(after), (*line, move), after))
        longer.sort(key=lambda entry: -entry[0])
        found += longer
        lines = longer if len(hand) <= WHOLE_SEARCH else longer[:BEAM]
    found.sort(key=lambda entry: -entry[0])
    by_outcome: dict[object, tuple[Play, float]] = {}
    by_length: dict[object, tuple[Play, float]] = {}
    for worth, line, end in found:
        outcome = (end.visited, tuple(sorted(end.taken)), end.jumped, end.globe)
        turn = line if end.to_move is None else (*line, EndTurn())
        by_outcome.setdefault(outcome, (turn, worth))
        by_length.setdefault((outcome, len(line)), (turn, worth))
    return dict(list(dict([*by_outcome.values(), *by_length.values()]).items())[:MOST_PLAYS])


def foresee(view: View, play: Play) -> Foresight:
    assert view.seat is not None
    seat, goal = view.seat, view.goals[view.seat] or ()
    start = state = view.sample(Random(0))
    names, reasons = [], []
    for move in play:
        if isinstance(move, Place):
            if move.card not in view.hands[seat]:
                raise ValueError(f"{move.card} is not in the hand yet, so no play can count on it.")
            names.append(_named(state, move))
        state = state.play(move)
        # What was drawn, and a token's stars, are only the sample's guess.
        reasons += [
            str(event)
            for event in state.events
            if event.rule in _CERTAIN_RULES and event.audience is None and not _names_a_draw(event)
        ]
    mine = [name for name in state.visited[len(view.visited) :] if name in goal]
    if mine:
        reasons.append(f"{listing(mine)} {'is' if len(mine) == 1 else 'are'} on your goal card.")
    left = [view.edition.feature(name) for name in goal if name not in state.visited]
    if left and state.to_move is not None:
        nearest = min(left, key=lambda feature: feature.distance_to(*state.arrow[:2]))
        gap = nearest.distance_to(*state.arrow[:2])
        reasons.append(f"The path ends {gap:.0f} mm from your goal {nearest.name}.")

    def known_points(position: State) -> int:
        score = position.scores()[seat]
        return score.total - score.from_source("gingerbread")

    gains = {
        "gingerbread tokens": len(state.gingerbread[seat]) - len(start.gingerbread[seat]),
        "cards in hand": len(state.hands[seat]) - len(start.hands[seat]),
    }
    return Foresight(
        f"Lay {in_order(names)}" if names else "End the turn",
        known_points(state) - known_points(start),
        gains,
        " ".join(reasons) or ("It touches nothing." if names else "The path stays where it is."),
    )


def _names_a_draw(event: Event) -> bool:
    return event.rule == "syrup" and event.reveals


def _named(state: State, place: Place) -> str:
    if state.is_jump(place):
        return f"{place.card} (a jump, {_heading(place.angle)})"
    turn = round(turn_between(state.arrow.angle, place.angle))
    if not turn:
        return str(place.card)
    return f"{place.card} ({abs(turn)}° {'left' if turn > 0 else 'right'})"


def _heading(angle: float) -> str:
    """As on a clock face, which tells the listed jumps apart."""
    return f"towards {round((90 - angle) / 30) % 12 or 12} o'clock"


ADVISER = Adviser(
    greedy,
    plays,
    foresee,
    merits,
    hopes,
    {"goal card": "the goal card", "gingerbread": "gingerbread", "snow globe": "the snow globe"},
    policy,
    assumes="Turns are chosen among the listed placements. The rest of the game is played by a "
    "quick player who heads for whatever is worth most for its distance. Unseen cards and tokens "
    "are drawn from the edition: our stand-ins, unless you gave one.",
    clear_lead=3,
    glance_error=1.0,
    tips=TIPS,
    when=when,
)
