"""The lesson kit. A game describes its steps with `steps`; the rest puts them on the screen."""
