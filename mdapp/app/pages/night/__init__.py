"""A game night: its plan, its standings, its finale and the album."""
