"""What was last typed into a form, kept in the browser for after a reload."""

import json
from collections.abc import Callable
from typing import NamedTuple

from widgets.page.forms import Typed
from widgets.page.storage import BrowserStore

_LAST = "last"


class Kept(NamedTuple):
    typed: Typed
    is_set_aside: bool = False
    """The form was started again afterwards, so this is only offered."""
    source: str = ""
    """Whatever else the form needs to make sense of its fields."""


class Draft:
    """`changed` is called once the browser has told what it keeps, and when another tab types."""

    def __init__(self, form: str, changed: Callable[[], None] = lambda: None) -> None:
        self._store = BrowserStore(f"typed/{form}", changed)
        self.widgets = self._store.widgets

    def keep(self, kept: Kept) -> None:
        if kept != self.recall():
            self._store.put(_LAST, json.dumps(kept._asdict()))

    def recall(self) -> Kept | None:
        match self._store.data(_LAST):
            case {"typed": dict(typed), "is_set_aside": bool(is_set_aside), "source": str(source)}:
                texts = {name: text for name, text in typed.items() if isinstance(text, str)}
                return Kept(texts, is_set_aside, source)
        return None
