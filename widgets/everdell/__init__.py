"""Everdell Journeys on the screen: its art, its board and its lessons."""
