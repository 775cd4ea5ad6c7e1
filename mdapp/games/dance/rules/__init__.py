"""The rules of Magic Dance."""
