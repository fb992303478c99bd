"""The reasons for a teacher's answer: what the engine says of the things that it was asked."""

import sys
from collections.abc import Callable, Mapping, Sequence
from types import FrameType
from typing import Any, TypeAlias

from gamecore.rules.game import Move
from gamecore.rules.statements import Statement
from widgets.teaching.topics import totalled

Explainers: TypeAlias = Mapping[str, Callable[..., Sequence[Statement]]]
"""By the name of one of the engine's functions. Each takes that function's arguments, in order."""

MOST_CALLS = 8
"""A function that asks more is searching, and most of what it hears is beside the point."""
MOST_SCORE_LINES = 12


def _of_move(position: Any, move: Move) -> Sequence[Statement]:
    if refusal := position.check(move):
        return [refusal]
    return position.play(move).view(position.to_move).events if hasattr(position, "play") else ()


def _of_scores(position: Any) -> Sequence[Statement]:
    scores = position.scores()
    totals = totalled(position.players, scores)
    if sum(len(own.lines) for own in scores) > MOST_SCORE_LINES:
        return totals
    return [said for own, total in zip(scores, totals, strict=True) for said in (total, *own.lines)]


EVERY_GAME: Explainers = {
    "check": _of_move,
    "play": _of_move,
    "scores": _of_scores,
    "winners": _of_scores,
}


def with_reasons(work: Callable[[], Any], explainers: Explainers) -> tuple[Any, list[Statement]]:
    """The result of the work, and an explanation of each call that it made to the engine.

    The rules keep no log, so Python's hook for profilers tells us of those calls.
    """
    calls: list[tuple[str, list[Any]]] = []

    def note(frame: FrameType, event: str, _: object) -> None:
        code = frame.f_code
        if event == "call" and code.co_name in explainers and _enters_the_engine(frame):
            arguments = [frame.f_locals[name] for name in code.co_varnames[: code.co_argcount]]
            calls.append((code.co_name, arguments))
            if len(calls) > MOST_CALLS:
                sys.setprofile(None)

    if sys.getprofile() is not None:  # Someone is profiling, and needs the hook.
        return work(), []
    sys.setprofile(note)
    try:
        result = work()
    finally:
        sys.setprofile(None)
    if len(calls) > MOST_CALLS:
        return result, []
    # Two calls may have one explanation, as `check` and `play` of one move do.
    said = dict.fromkeys(tuple(explainers[name](*arguments)) for name, arguments in calls)
    return result, [one for explanation in said for one in explanation]


def _enters_the_engine(frame: FrameType) -> bool:
    caller = frame.f_back
    if _module(caller) == "gamecore.checks":  # The wrapper of a front door.
        caller = caller and caller.f_back
    return _module(frame).startswith("gamecore.") and not _module(caller).startswith("gamecore.")


def _module(frame: FrameType | None) -> str:
    return str(frame.f_globals.get("__name__")) if frame else ""
