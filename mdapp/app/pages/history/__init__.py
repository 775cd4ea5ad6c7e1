"""Past and unfinished games."""
