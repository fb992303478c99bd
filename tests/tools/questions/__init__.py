"""The source of the "Questions at the table" pages: each answer with the check that backs it."""

from tests.tools.questions import elf, everdell

QUESTIONS = {"elf": elf.QUESTIONS, "everdell": everdell.QUESTIONS}
