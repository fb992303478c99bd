"""At the end of a cell, a position or a card shows as its picture, and a comparison as a table."""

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
            shell.display_formatter.formatters["image/png"].for_type(position_type, _picture)
        for part_type in game.typed_parts:
            shell.display_formatter.formatters["image/png"].for_type(
                part_type, partial(_as_read, game.name)
            )


def _as_read(game: str, part: Any) -> bytes | None:
    from widgets.api.draw import Drawing
    from widgets.api.games import GAMES

    scene_of = GAMES[game].part_scene
    return Drawing([[scene_of(part)]], repr(part))._repr_png_() if scene_of else None


def _picture(position: Any) -> bytes:
    from widgets.api.draw import draw

    return draw(position)._repr_png_()


def _table(rows: Rows) -> str:
    from widgets.page import markup

    close = "<p>Too close to call.</p>" if rows and rows[0].is_close else ""
    return markup.plays_table([(row.title, row) for row in rows]) + close
