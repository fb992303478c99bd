"""Elf on paper: its worksheets and its rules aid."""

from gamecore.rules.elf import rulebook
from widgets.elf.printed import chance, pieces, rotations
from widgets.printing.pages import Page, Paper
from widgets.printing.rules_aid import rules_aid
from widgets.printing.worksheet import Worksheet

WORKSHEETS = [
    Worksheet(1, "rotations", rotations.TITLE, rotations.REMINDER, rotations.exercises),
    Worksheet(3, "chance", chance.TITLE, chance.REMINDER, chance.exercises),
]
_SECTIONS = {
    "setup": "Before you play",
    "play-cards": "Your turn",
    "visit": "What a card touches",
    "game-end": "Who wins",
}


def rules_page(paper: Paper) -> list[Page]:
    key = pieces.key_scene()
    return rules_aid("Elf: Journey from the North Pole", rulebook.RULES, _SECTIONS, key, paper)
