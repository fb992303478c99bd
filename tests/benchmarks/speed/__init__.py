"""Every speed and memory figure, each beside its baseline in the same run."""
