"""Which of our components are made up. The components themselves are in data/."""

STAND_INS = (
    (
        "Journey cards",
        "Each has a cost, a terrain or none, symbols, and an ability. Real abilities may do more "
        "than our four kinds.",
        "All 144 cards, and their names.",
    ),
    ("Patches", "Companion, wild, and others.", "Berry, feather and lantern."),
    ("Waystones", "Caravan and legend. There may be others.", "None."),
    ("Songs and journals", "What they look like.", "All 42 songs and 72 journals."),
    ("Cheers windows", "There are several, in three colours.", "All 11."),
    ("Solo and co-op targets", "Nothing.", "All of them, set by simulation."),
)
"""For each part of the box: its name, what is known of it, and what we made up."""
