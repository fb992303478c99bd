"""Pages of paper, and their painter. Each game fills its own, in its `printed` folder."""
