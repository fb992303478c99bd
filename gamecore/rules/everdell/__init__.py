"""The rules of Everdell Journeys."""
