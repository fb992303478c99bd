"""New games and positions of Everdell Journeys."""
