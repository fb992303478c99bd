"""`draw`: a still picture of a position."""

from typing import Any

from gamecore.rules.game import State, View
from widgets.api.games import entry_of
from widgets.drawing import stills
from widgets.drawing.raster import missing_font_note, png
from widgets.drawing.shapes import Scene
from widgets.playing.board import Sight, sight_of


class Drawing:
    def __init__(self, rows: stills.Rows, description: str) -> None:
        self._rows, self._description = rows, description

    def _repr_png_(self) -> bytes:
        scenes = (own for row in self._rows for own in row if isinstance(own, Scene))
        note = missing_font_note(shape for own in scenes for shape in (*own.backdrop, *own.pieces))
        return png(stills.sheet([*self._rows, [stills.paragraph(note)] if note else []]))

    def __repr__(self) -> str:
        return f"<Picture of {self._description}>"


def draw(position: State | View) -> Drawing:
    """A state as a spectator sees it, or a view as its own seat does."""
    game = entry_of(position).game
    if hasattr(position, "view"):
        sight: Sight[Any] = sight_of(position, None)  # type: ignore[arg-type]
    else:
        sight = Sight(position, (position,) * len(position.players))
    scenes = game.board().scenes(sight)
    # A spectator's hand would be a row of card backs, or what the seats already show.
    shown = scenes._replace(hand=None) if sight.view.seat is None else scenes
    return Drawing(shown.rows(), repr(position))
