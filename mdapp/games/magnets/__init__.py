"""Magnetic Chess: placing magnets inside a string without clumping them."""
