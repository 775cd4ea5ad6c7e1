"""The page of finished and unfinished games."""
