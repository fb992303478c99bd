"""In a notebook, a state or a view at the end of a cell shows as its picture."""

from typing import Any

from IPython.core.getipython import get_ipython

from gamecore.games import KINDS


def show_positions_as_pictures() -> None:
    shell: Any = get_ipython()
    for kind in KINDS if shell else ():
        for position_type in (kind.state, kind.view):
            shell.display_formatter.formatters["image/png"].for_type(position_type, _picture)


def _picture(position: Any) -> bytes:
    from widgets.pictures import draw

    return draw(position)._repr_png_()
