"""All that has happened at a table, with a line between turns."""

from collections.abc import Sequence

from gamecore.rules.game import Situation
from gamecore.rules.statements import heard_by
from widgets.drawing.svg import SEAM
from widgets.page import markup


class Logbook:
    """Caches each move's HTML, so that a late click costs no more than an early one."""

    def __init__(self) -> None:
        self._viewer: int | None = None
        self._entries: list[tuple[Situation, list[str]]] = []

    def html(self, story: Sequence[Situation], viewer: int | None) -> str:
        """The events that the viewer may know of, from every state since the start."""
        if viewer != self._viewer:
            self._viewer, self._entries = viewer, []
        for at, state in enumerate(story):
            if at == len(self._entries) or self._entries[at][0] is not state:
                told = [markup.told(event) for event in heard_by(viewer, state.events)]
                self._entries[at:] = [(state, told)]
        lines = []
        starts_turn, last_turn = False, None
        for state, told in self._entries[: len(story)]:
            for sentence in told:
                lines.append(f"<p{' class=jl-new-turn' if starts_turn else ''}>{sentence}</p>")
                starts_turn = False
            starts_turn, last_turn = starts_turn or state.turn != last_turn, state.turn
        return SEAM.join(lines)
