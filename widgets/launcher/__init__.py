"""The `journey-lab` command, and what it sets up in a Jupyter server."""

from widgets.launcher.command import main

__all__ = ["main"]
