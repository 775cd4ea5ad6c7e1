"""The recipes of the sound effects, and what they are made of."""
