"""The table that both games are played on."""
