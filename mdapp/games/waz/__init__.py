"""Waz Baraz: deduction round a circle of cards."""
