"""A game's history, and the file that it is saved in."""
