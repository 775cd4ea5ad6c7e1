"""The rules of Magnetic Chess."""
