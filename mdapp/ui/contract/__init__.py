"""What a game brings to the window. `game_ui` is the whole of it."""
