"""One narration, for a screen reader and for the voice that reads aloud."""
