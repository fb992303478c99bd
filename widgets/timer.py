"""Doing something a little later, without threads and without blocking clicks."""

import asyncio
from collections.abc import Callable


class Timer:
    """At most one call is waiting: a new one replaces it."""

    def __init__(self) -> None:
        self._waiting: asyncio.TimerHandle | None = None

    def start(self, seconds: float, callback: Callable[[], object]) -> bool:
        """False if there is no event loop, and so no browser to wait for."""
        self.cancel()
        try:
            self._waiting = asyncio.get_running_loop().call_later(seconds, callback)
        except RuntimeError:
            return False
        return True

    def cancel(self) -> None:
        if self._waiting:
            self._waiting.cancel()
            self._waiting = None
