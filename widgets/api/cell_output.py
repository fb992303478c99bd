"""At the end of a cell, a position or a card shows as its picture, and a comparison as a table."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from IPython.core.getipython import get_ipython

from gamecore.advice.comparison import Rows
from gamecore.games import GAME_TYPES


def register() -> None:
    shell: Any = get_ipython()
    if shell is None:
        return
    shell.display_formatter.formatters["text/html"].for_type(Rows, _table)
    for game in GAME_TYPES:
        for position_type in (game.state, game.view):
            _show_as(position_type, _picture)
        for part_type in game.typed_parts:
            _show_as(part_type, partial(_as_read, game.name))


def _show_as(shown_type: type, drawing_of: Callable[[Any], Any]) -> None:
    """As a PNG, or in JupyterLite as SVG."""

    def png(value: Any) -> Any:
        drawing = drawing_of(value)
        return drawing._repr_png_() if drawing else None

    shell: Any = get_ipython()
    if sys.platform == "emscripten":
        shown = shell.display_formatter.ipython_display_formatter
        shown.for_type(shown_type, lambda value: drawing_of(value)._ipython_display_())
    else:
        shell.display_formatter.formatters["image/png"].for_type(shown_type, png)


def _as_read(game: str, part: Any) -> Any:
    from widgets.api.draw import Drawing
    from widgets.api.games import GAMES

    scene_of = GAMES[game].part_scene
    return Drawing([[scene_of(part)]], repr(part)) if scene_of else None


def _picture(position: Any) -> Any:
    from widgets.api.draw import draw

    return draw(position)


def _table(rows: Rows) -> str:
    from widgets.page import markup

    close = "<p>Too close to call.</p>" if rows and rows[0].is_close else ""
    return markup.plays_table([(row.title, row) for row in rows]) + close
