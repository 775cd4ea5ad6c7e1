"""The replay of a finished game on its table, with every secret showing."""
