"""Event filters that stand before all the widgets of a window."""
