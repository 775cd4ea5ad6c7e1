"""The page of the household's players, each with a shelf of badges."""
