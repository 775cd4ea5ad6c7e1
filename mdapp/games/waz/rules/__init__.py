"""The rules of Waz Baraz."""
