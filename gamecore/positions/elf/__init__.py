"""New games and positions of Elf."""
