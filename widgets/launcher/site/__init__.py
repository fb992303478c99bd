"""`journey-lab site`: the lessons as plain files, with Python in the visitor's browser."""
