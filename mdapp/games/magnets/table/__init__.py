"""The table of Magnetic Chess."""
