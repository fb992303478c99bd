"""What to play, and why: bots, previews, comparisons and reviews. No rule is written here."""
