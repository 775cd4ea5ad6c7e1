"""The widgets round a board, and the table as a game's presenter sees it."""
