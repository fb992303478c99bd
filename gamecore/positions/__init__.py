"""New games and positions, built from a caller's arguments and checked."""
