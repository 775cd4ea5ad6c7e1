"""Three table games round one screen."""
