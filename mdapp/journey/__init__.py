"""The road to the Brocken, and the puzzles of the day. No Qt."""
