"""Entering the components of your own box, and checking them in pictures."""
