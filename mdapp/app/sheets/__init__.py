"""The sheets that are laid over a page."""
