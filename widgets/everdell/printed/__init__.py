"""Everdell on paper: its worksheet and its rules aid."""

from gamecore.rules.everdell import rulebook
from widgets.everdell.printed import ordering
from widgets.printing.pages import Page, Paper
from widgets.printing.rules_aid import rules_aid
from widgets.printing.worksheet import Worksheet

WORKSHEETS = [Worksheet(2, "ordering", ordering.TITLE, ordering.REMINDER, ordering.exercises)]
_SECTIONS = {
    "setup": "Before you play",
    "plan": "A turn",
    "round-end": "The Inn",
    "legend": "Who wins",
}


def rules_page(paper: Paper) -> list[Page]:
    key = ordering.card_key()
    return rules_aid("Everdell Journeys", rulebook.RULES, _SECTIONS, key, paper)
