import logging

import pytest


@pytest.fixture(autouse=True)
def no_widget_faults(caplog, request):
    """A widget catches what its callbacks raise, to show it. That must still fail a test."""
    yield
    if not request.node.get_closest_marker("faulty"):
        faults = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not faults, [fault.exc_text or fault.getMessage() for fault in faults]


@pytest.fixture(autouse=True)
def own_autosaves(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
