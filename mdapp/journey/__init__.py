"""The journey (a campaign of puzzles and rivals on the road to the Brocken) and the daily puzzles. No Qt."""
