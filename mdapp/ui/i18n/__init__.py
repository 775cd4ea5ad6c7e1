"""The app's languages, and words for the player."""
