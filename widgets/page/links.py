"""Links to the site's pages. What follows the # is names and texts, and is never run."""

from collections.abc import Iterable, Mapping
from typing import Protocol, TypeAlias, TypeVar, runtime_checkable
from urllib.parse import parse_qsl, urlencode

Link: TypeAlias = Mapping[str, str]
Shown = TypeVar("Shown")

LONGEST_LINK = 30_000
"""Characters after the #."""


@runtime_checkable
class Follower(Protocol):
    def follow_link(self, link: Link) -> bool:
        """Returns whether the link is for this widget. A ValueError leaves the widget as it was."""


def fragment_of(link: Link) -> str:
    fragment = urlencode(link, safe=",")
    _require_short(fragment)
    return fragment


def follow(fragment: str, shown: Iterable[Shown]) -> Shown:
    """Hand the link to the first widget that it is for, and return that widget."""
    _require_short(fragment)
    link = dict(parse_qsl(fragment, keep_blank_values=True))
    for widget in shown:
        if isinstance(widget, Follower) and widget.follow_link(link):
            return widget
    raise ValueError("It is cut short or mistyped, or it belongs to another page.")


def check_names(link: Link, needed: Iterable[str], optional: Iterable[str] = ()) -> None:
    known = set(optional)
    for name in needed:
        known.add(name)
        if not link.get(name, "").strip():
            raise ValueError(f"It lacks its {name}, so it may be cut short.")
    for name in link:
        if name not in known:
            raise ValueError(f"It has a part {name[:40]!r}, which means nothing here.")


def _require_short(fragment: str) -> None:
    if len(fragment) > LONGEST_LINK:
        raise ValueError(f"A link holds at most {LONGEST_LINK:,} characters.")
