"""The household: its players and all that they have earned, in one SQLite file."""
