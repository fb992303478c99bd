"""Editions of Everdell Journeys."""
