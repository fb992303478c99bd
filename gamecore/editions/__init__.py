"""Sets of components: our stand-ins, and those that someone types in or loads from a sheet."""
