"""The `journey-lab` command, and what it sets up in a Jupyter server."""

from typing import Any

from widgets.launcher.command import main

__all__ = ["configure", "main"]


def configure(config: Any) -> None:
    """Set a Jupyter server up for the lessons, from its `jupyter_server_config.py`."""
    from widgets.launcher import extension

    extension.configure(config)
