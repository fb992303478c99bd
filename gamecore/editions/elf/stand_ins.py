"""Which of our components are made up. The components themselves are in data/."""

STAND_INS = (
    ("Locations", "There are seven, and six of the names are known.",
     "The name Snowball Hill, and every position and size."),
    ("Scoring slots", "There are six. The published examples show 3, 3, 2, 1 and 1 stars.",
     "The fourth slot's 2 stars."),
    ("Gingerbread", "Tokens of 1 and of 2 stars exist. We infer four from the count of tokens.",
     "The mix: 1, 1, 2, 2."),
    ("Goal cards", "There are seven, and the examples show two.",
     "The other five, chosen so that any two cards share exactly one location."),
    ("Path cards", "There are 60, some with a corner arrow.", "All sizes, shapes and names."),
    ("Board", "It has a start, an end, two floes on opposite sides, and several syrup jars.",
     "The layout, the size and the number of jars."),
)  # fmt: skip
"""For each part of the box: its name, what is known of it, and what we made up."""
