"""Elf on paper: two worksheets, and a set to cut out."""
