"""A little data kept in the browser, because Binder drops an idle session with its disk."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import traitlets
from anywidget import AnyWidget

from widgets.page.surface import static_text


class Memory(AnyWidget):
    """An invisible widget. It calls `recall` once if the browser has data under `key`."""

    _esm = static_text("storage.js")

    key = traitlets.Unicode().tag(sync=True)
    kept = traitlets.Unicode().tag(sync=True)

    def __init__(self, key: str, recall: Callable[[Any], None]) -> None:
        super().__init__(key=f"journey-lab/1/{key}", layout={"display": "none"})
        self._recall = recall
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    def keep(self, data: object) -> None:
        self.kept = json.dumps(data)

    def receive(self, message: Mapping[str, str]) -> None:
        """Stored data is ignored if it is unreadable, or if newer data has been kept already."""
        if not self.kept:
            self.kept = message["found"]
            with suppress(json.JSONDecodeError):
                self._recall(json.loads(self.kept))
