"""Records, the library of games and the settings, on disk. No Qt."""
