"""What every widget is made of. Nothing here knows a game."""
