"""`tally`: what a class's result lines say."""

from collections.abc import Iterable

from gamecore.checks import plain_arguments, shown
from widgets.api.practice import GAME_BY_TOPIC, SUBJECTS
from widgets.teaching.class_results.tally import Tally


@plain_arguments
def tally(lines: str | Iterable[str] = "") -> Tally:
    """Who has finished, and what was missed most. `lines` is a text, or a list of lines."""
    listed = list(lines) if isinstance(lines, Iterable) and not isinstance(lines, str) else [lines]
    if not all(isinstance(line, str) for line in listed):
        raise ValueError(
            f"Give the result lines as text, or as a list of texts, not {shown(lines)}."
        )
    return Tally(SUBJECTS, GAME_BY_TOPIC, "\n".join(str(line).rstrip("\r\n") for line in listed))
