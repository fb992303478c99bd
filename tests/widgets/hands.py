"""The messages that the browser would send, without a browser."""

from html import unescape
from re import sub


def click(surface, action):
    surface.receive({"kind": "action", "action": action})


def press(surface, *keys, shift=False):
    for key in keys:
        surface.receive({"kind": "key", "key": key, "shift": shift})


def markup(surface):
    """All the HTML and SVG that the browser has been given."""
    parts = (part for part in surface.parts if not part.endswith("_label"))
    return "\n".join(getattr(surface, part) for part in parts)


def read(html):
    return unescape(sub(r"<[^>]*>", "", html))


def type_in(surface, fields):
    surface.receive({"kind": "typed", "fields": fields})


def new_game_form(shown):
    click(shown._seating, "fold")
    return shown._seating


def deal(shown, fields):
    """Fill in the form for a new game, and press its button."""
    form = new_game_form(shown)
    type_in(form, fields)
    click(form, "deal")
