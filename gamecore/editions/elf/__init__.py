"""Editions of Elf."""
