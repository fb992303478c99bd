"""What people see and touch: lessons, tables, experiments and pictures."""

from widgets.everdell.hindsight import hindsight
from widgets.experiments import experiment
from widgets.lessons import lesson
from widgets.pictures import draw, show_positions_as_pictures
from widgets.play import lab, table

__all__ = ["draw", "experiment", "hindsight", "lab", "lesson", "table"]

show_positions_as_pictures()
