"""`practice`: the puzzles of both games, by topic."""

from widgets.api.games import GAMES
from widgets.teaching.practice import Practice, Subject
from widgets.teaching.puzzle_sequence import Code, read_code

_GAME_BY_TOPIC = {topic: entry.game for entry in GAMES.values() for topic in entry.topics}
SUBJECTS = {
    **{name: Subject(f"All of {name.title()}", entry.topics) for name, entry in GAMES.items()},
    "both": Subject("Both games", tuple(_GAME_BY_TOPIC)),
    **{topic.id: Subject(topic.title, (topic,)) for topic in _GAME_BY_TOPIC},
}
_DEFAULT_CODE = Code("elf", 1, "start")


def practice(code: str = "") -> Practice:
    """Puzzles on any rule. The same `code`, such as "cost-2-owl", gives the same puzzles."""
    return Practice(SUBJECTS, _GAME_BY_TOPIC, read_code(str(code), SUBJECTS, _DEFAULT_CODE))
