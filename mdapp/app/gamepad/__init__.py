"""The window's handling of gamepads."""
