"""The table of Magic Dance."""
