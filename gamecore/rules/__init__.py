"""The rules of both games, and nothing else. docs/architecture.md gives the reading order."""
