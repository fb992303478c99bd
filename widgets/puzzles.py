"""`practice`: the puzzles of both games, by topic."""

from widgets.elf import puzzles as elf_puzzles
from widgets.elf.board import ELF
from widgets.everdell import puzzles as everdell_puzzles
from widgets.everdell.board import EVERDELL
from widgets.kit.drill import Code, read_code
from widgets.kit.practice import Practice, Subject

_GAMES = dict.fromkeys(elf_puzzles.TOPICS, ELF) | dict.fromkeys(everdell_puzzles.TOPICS, EVERDELL)
SUBJECTS = {
    "elf": Subject("All of Elf", elf_puzzles.TOPICS),
    "everdell": Subject("All of Everdell", everdell_puzzles.TOPICS),
    "both": Subject("Both games", tuple(_GAMES)),
    **{topic.id: Subject(topic.title, (topic,)) for topic in _GAMES},
}
_FIRST = Code("elf", 1, "start")


def practice(code: str = "") -> Practice:
    """Puzzles on any rule. The same `code`, such as "cost-2-owl", gives the same puzzles."""
    return Practice(SUBJECTS, _GAMES, read_code(str(code), SUBJECTS, _FIRST))
