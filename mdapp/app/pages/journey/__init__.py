"""The map of the journey, and the puzzles of the day."""
