"""Elf on the screen: its art, its board and its lessons."""
