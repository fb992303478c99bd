"""Which ideas win games? A simple bot that follows one plays the same bot that ignores it."""
