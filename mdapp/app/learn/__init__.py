"""Learn by playing: a guided first game on the real table."""

from mdapp.app.learn.tutor import teach

__all__ = ["teach"]
