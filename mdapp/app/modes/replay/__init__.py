"""The truth, afterwards: a finished game on its table, with every secret showing."""
