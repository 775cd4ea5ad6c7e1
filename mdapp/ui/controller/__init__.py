"""The one controller between a match and its table, in every game and every mode."""
