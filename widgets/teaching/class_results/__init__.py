"""A class's result lines: reading them, counting them, and the tally that shows it."""
