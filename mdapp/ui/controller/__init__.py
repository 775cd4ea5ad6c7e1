"""What joins a game session to its table, in every game and every mode."""
