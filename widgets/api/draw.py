"""`draw`: a still picture of a position."""

import sys
from typing import Any

from gamecore.rules.game import State, View
from widgets.api.games import entry_of
from widgets.drawing import stills
from widgets.drawing.shapes import Scene
from widgets.page.surface import Surface
from widgets.playing.board import Sight, sight_of


class Drawing:
    def __init__(self, rows: stills.Rows, description: str) -> None:
        self._rows, self._description = rows, description

    def _repr_png_(self) -> bytes:
        from widgets.drawing.raster import missing_font_note  # A browser has no matplotlib.

        scenes = (own for row in self._rows for own in row)
        note = missing_font_note(own.placed(0, 0) for own in scenes)
        return stills.sheet([*self._rows, [stills.paragraph(note)] if note else []])

    if sys.platform == "emscripten":

        def _ipython_display_(self) -> None:
            """JupyterLite would have to download matplotlib for a PNG."""
            from IPython.display import display

            display(self.widget())

    def widget(self) -> Surface:
        """The same picture as SVG, for a page whose Python cannot paint."""
        frame, scenes = "", dict[str, Scene]()
        for row in filter(None, self._rows):
            named = {f"scene{at}": scene for at, scene in enumerate(row, len(scenes))}
            holders = "".join(f"{{{name}}}" for name in named)
            frame += f'<div class="jl-exhibit">{holders}</div>'
            scenes |= named
        surface = Surface(frame, None, **dict.fromkeys(scenes, Scene))
        surface.show(**scenes)
        return surface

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
