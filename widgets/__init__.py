"""What people see and touch: lessons, tables and pictures."""

from widgets.lessons import lesson
from widgets.pictures import draw, show_positions_as_pictures
from widgets.play import table

__all__ = ["draw", "lesson", "table"]

show_positions_as_pictures()
