import pytest

from widgets.page import timer


@pytest.fixture
def run_timers(monkeypatch):
    """Holds the timers' calls back, and gives a function that makes those now waiting."""
    waiting = {}

    def start(self, seconds, callback):
        waiting[self] = callback
        return True

    def run():
        for due in list(waiting):
            waiting.pop(due, lambda: None)()

    monkeypatch.setattr(timer.Timer, "start", start)
    monkeypatch.setattr(timer.Timer, "cancel", lambda self: waiting.pop(self, None))
    return run
