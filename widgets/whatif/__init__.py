"""The lab: branches, comparisons, reviews and the position editor."""
