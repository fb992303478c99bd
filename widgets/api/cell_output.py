"""At the end of a cell, a position or a typed card shows as its picture, a comparison as a table."""

from typing import Any

from IPython.core.getipython import get_ipython

from gamecore.advice.comparison import Rows
from gamecore.games import GAME_TYPES
from gamecore.rules.everdell.components import Card, Journal, Song, Window


def register() -> None:
    shell: Any = get_ipython()
    if shell is None:
        return
    shell.display_formatter.formatters["text/html"].for_type(Rows, _table)
    for game in GAME_TYPES:
        for position_type in (game.state, game.view):
            shell.display_formatter.formatters["image/png"].for_type(position_type, _picture)
    for part_type in (Card, Song, Journal, Window):
        shell.display_formatter.formatters["image/png"].for_type(part_type, _as_read)


def _as_read(part: Any) -> bytes:
    from widgets.api.draw import Drawing
    from widgets.everdell.galleries import as_read

    scene = as_read([part])
    assert scene is not None
    return Drawing([[scene]], repr(part))._repr_png_()


def _picture(position: Any) -> bytes:
    from widgets.api.draw import draw

    return draw(position)._repr_png_()


def _table(rows: Rows) -> str:
    from widgets.page import markup

    close = "<p>Too close to call.</p>" if rows and rows[0].is_close else ""
    return markup.plays_table([(row.title, row) for row in rows]) + close
