"""At the end of a cell, a position shows as its picture, and a comparison as a table."""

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


def _picture(position: Any) -> bytes:
    from widgets.api.draw import draw

    return draw(position)._repr_png_()


def _table(rows: Rows) -> str:
    from widgets.page import markup

    close = "<p>Too close to call.</p>" if rows and rows[0].is_close else ""
    return markup.plays_table([(row.title, row) for row in rows]) + close
