"""The interfaces that a game implements for the window. `game_ui` gathers them all."""
