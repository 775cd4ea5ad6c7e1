"""Learn by playing: a guided first game on the real table."""
