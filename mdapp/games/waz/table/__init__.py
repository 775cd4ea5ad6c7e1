"""The table of Waz Baraz."""
