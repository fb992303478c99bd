"""The public functions, a file for each, and the table of games that they look things up in."""
