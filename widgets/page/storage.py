"""A little data kept in the browser, because Binder drops an idle session with its disk."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib.resources import files
from typing import Any

import traitlets
from anywidget import AnyWidget


class Memory(AnyWidget):
    """It shows nothing. `recall` is called once, if this browser has kept something by this key."""

    _esm = (files("widgets") / "static" / "storage.js").read_text(encoding="utf-8")

    key = traitlets.Unicode().tag(sync=True)
    kept = traitlets.Unicode().tag(sync=True)

    def __init__(self, key: str, recall: Callable[[Any], None]) -> None:
        super().__init__(key=f"journey-lab/1/{key}", layout={"display": "none"})
        self._recall = recall
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    def keep(self, data: object) -> None:
        self.kept = json.dumps(data)

    def receive(self, message: Mapping[str, str]) -> None:
        """Whatever has happened here since is newer, and what cannot be read is passed over."""
        if not self.kept:
            self.kept = message["found"]
            with suppress(json.JSONDecodeError):
                self._recall(json.loads(self.kept))
