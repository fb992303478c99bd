"""Doing something a little later, without threads and without blocking clicks."""

import asyncio
from collections.abc import Callable, Iterator
from math import inf
from time import monotonic

SLICE, REDRAW = 0.05, 1.0
"""Seconds of work between two looks at the clicks, and between two drawings of the plots."""
_BREATH = 0.005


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


class Job:
    """Long work in slices, so that the page answers clicks. Stopping it loses nothing.

    `draw` is called after each slice, and told whether it is time for the slow pictures too.
    """

    def __init__(
        self,
        work: Iterator[None],
        draw: Callable[[bool], None],
        guarded: Callable[[Callable[[], None]], Callable[[], None]],
    ) -> None:
        self._work, self._draw, self._next_slice = work, draw, guarded(self._slice)
        self._timer = Timer()
        self._drawn_at = -inf
        self.is_running = False

    def start(self) -> None:
        self.is_running = True
        self._slice()

    def stop(self) -> None:
        self._timer.cancel()
        self.is_running = False

    def _slice(self) -> None:
        deadline = monotonic() + SLICE
        for _ in self._work:
            if monotonic() > deadline and self._timer.start(_BREATH, self._next_slice):
                break
        else:
            self.is_running = False
        in_full = not self.is_running or monotonic() > self._drawn_at + REDRAW
        self._draw(in_full)
        if in_full:
            self._drawn_at = monotonic()
        if self.is_running:  # The pause for clicks starts now: drawing has used the first one up.
            self._timer.start(_BREATH, self._next_slice)
