"""Colours. Pictures bring their own paper, so they read the same in light and dark themes."""

INK = "#22303c"
FAINT_INK = "#55636f"
PAPER = "#fffdf7"
PANEL = "#f4eedf"
RULE_LINE = "#c9c0aa"
WHITE = "#ffffff"
RED = "#c0332b"
GREEN = "#1f7a4d"
BLUE = "#1f67a8"
GOLD = "#f2b632"
DARK_GOLD = "#946200"
BROWN = "#8a5527"

SERIES = (BLUE, "#c75400", GREEN, "#9b3f8f", DARK_GOLD, "#4c5a66")
"""For seats and for sources of points, always together with a name, a marker or a hatch."""
