"""Event filters that see a window's input before its widgets do."""
