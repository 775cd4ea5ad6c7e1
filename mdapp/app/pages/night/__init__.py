"""A game night: its plan, and its standings."""
