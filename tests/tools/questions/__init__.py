"""The source of the "Questions at the table" pages: each answer with the check that backs it."""

from tests.tools.questions import elf

QUESTIONS = {"elf": elf.QUESTIONS}
