"""The journey's map, and the daily puzzles."""
