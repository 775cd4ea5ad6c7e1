"""A window's side of the game controllers."""
