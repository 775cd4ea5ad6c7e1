"""The people of the household, each with a shelf of badges."""
