"""The CSV tables in which a game's components are kept."""

import csv
from difflib import get_close_matches
from importlib.resources import files
from typing import TypeVar

Item = TypeVar("Item")


def bundled_rows(package: str, table: str) -> list[dict[str, str]]:
    text = (files(package) / "data" / f"{table}.csv").read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))


def named(name: object, items: dict[str, Item], what: str) -> Item:
    """Look a component up by its name, and suggest the nearest if there is none."""
    if isinstance(name, str) and name in items:
        return items[name]
    nearest = get_close_matches(str(name), items, n=1)
    advice = f" Did you mean {nearest[0]!r}?" if nearest else ""
    raise ValueError(f"There is no {what} called {name!r}.{advice}")
