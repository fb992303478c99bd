"""The rules of Elf: Journey from the North Pole."""
