"""Printable PDFs, from the same engine and the same drawings as the screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from gamecore.chance import stream
from gamecore.elf import rulebook as elf_rulebook
from gamecore.elf.components import Edition, stand_in
from gamecore.everdell import rulebook as everdell_rulebook
from gamecore.sheets import named
from widgets.elf.printed import chance, elf_pieces, rotations
from widgets.elf.printed.elf_set import elf_set
from widgets.everdell.printed import ordering
from widgets.printing.aids import rules_aid
from widgets.printing.pages import PAPERS, Page, Paper, with_footers
from widgets.printing.worksheet import Row, worksheet

_ELF_SECTIONS = {
    "setup": "Before you play",
    "play-cards": "Your turn",
    "visit": "What a card touches",
    "game-end": "Who wins",
}
_EVERDELL_SECTIONS = {
    "setup": "Before you play",
    "plan": "A turn",
    "round-end": "The Inn",
    "legend": "Who wins",
}


class Printout(NamedTuple):
    label: str
    pages: Callable[[Paper], list[Page]]

    def on(self, paper: str) -> bytes:
        """The PDF, for "a4" or "letter"."""
        from widgets.printing.pdf import pdf  # Matplotlib's PDF writer is slow to load.

        size = named(paper.strip().lower(), PAPERS, "paper size")
        return pdf(with_footers(self.pages(size), self.label), self.label)


def printouts(edition: Edition | None = None, seed: int = 1) -> dict[str, Printout]:
    """By file name. The seed picks the worksheets' questions, and the edition is the one to cut."""
    if edition is not None and not isinstance(edition, Edition):
        raise ValueError(f"Only an edition of Elf can be printed to cut out, not {edition!r}.")

    def sheet(title: str, reminder: str, exercises: Callable[[Random], list[Row]]) -> Printout:
        def pages(paper: Paper) -> list[Page]:
            return worksheet(
                f"{title}: sheet {seed}", reminder, exercises(stream(seed, title)), paper
            )

        return Printout(f"Worksheet: {title}", pages)

    return {
        "worksheet-rotations.pdf": sheet(rotations.TITLE, rotations.REMINDER, rotations.exercises),
        "worksheet-ordering.pdf": sheet(ordering.TITLE, ordering.REMINDER, ordering.exercises),
        "worksheet-chance.pdf": sheet(chance.TITLE, chance.REMINDER, chance.exercises),
        "rules-elf.pdf": Printout("Elf rules aid", _elf_aid),
        "rules-everdell.pdf": Printout("Everdell rules aid", _everdell_aid),
        "elf-to-cut-out.pdf": Printout("Elf to cut out", partial(elf_set, edition or stand_in())),
    }


def write_all(folder: Path, paper: str, seed: int = 1) -> list[Path]:
    """Every PDF, on "a4" or "letter". Files of the same names are replaced."""
    contents = {folder / name: own.on(paper) for name, own in printouts(seed=seed).items()}
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in contents.items():
        path.write_bytes(content)
    return list(contents)


def _elf_aid(paper: Paper) -> list[Page]:
    title = "Elf: Journey from the North Pole"
    return rules_aid(title, elf_rulebook.RULES, _ELF_SECTIONS, elf_pieces.key_scene(), paper)


def _everdell_aid(paper: Paper) -> list[Page]:
    key = ordering.card_key()
    return rules_aid("Everdell Journeys", everdell_rulebook.RULES, _EVERDELL_SECTIONS, key, paper)
