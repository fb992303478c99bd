"""The tables in which a game's components are kept: ours, and those of someone's own box.

`text_files` and `workbooks` turn bytes into lines of text, `rows` finds the columns and gathers
the mistakes, and `box` loads and saves a whole edition. None of them knows either game.
"""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

Item = TypeVar("Item")


def named(name: object, items: dict[str, Item], what: str) -> Item:
    """Look a component up by its name, and suggest the nearest if there is none."""
    if isinstance(name, str) and name in items:
        return items[name]
    raise ValueError(f"There is no {what} called {name!r}.{did_you_mean(str(name), items)}")


def did_you_mean(word: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """A sentence to add to a message, or nothing if no known word is that much like it."""
    spellings = {other.casefold(): other for other in known}
    nearest = get_close_matches(word.casefold(), spellings, 1, likeness)
    return f" Did you mean {spellings[nearest[0]]!r}?" if nearest else ""
