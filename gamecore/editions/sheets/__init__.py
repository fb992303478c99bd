"""The tables in which a game's components are kept: ours, and those of someone's own box.

`text_files` and `workbooks` turn bytes into lines of text, `rows` finds the columns and gathers
the mistakes, `report` says what was read, and `edition_files` loads and saves a whole edition.
None of them knows either game.
"""
