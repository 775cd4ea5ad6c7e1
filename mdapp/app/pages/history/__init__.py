"""Past and unfinished games, and how each player has done."""
