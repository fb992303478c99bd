"""Everdell on paper."""
