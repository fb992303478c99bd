"""A narrated game: its slides, the reasons for its plays, and the page that shows them."""
