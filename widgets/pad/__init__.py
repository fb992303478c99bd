"""The score pad for a real table: its pages, its controls, and what it keeps."""
