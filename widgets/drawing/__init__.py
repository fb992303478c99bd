"""Pictures as data, and their painters."""
