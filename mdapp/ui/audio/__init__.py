"""Sound effects, and the mixer that plays them."""
