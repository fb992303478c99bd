"""Advice for Everdell Journeys."""
