"""The sheets that are laid over a page: rules, settings, the pause, the winner."""
