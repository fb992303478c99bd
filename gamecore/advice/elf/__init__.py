"""Advice for Elf."""
