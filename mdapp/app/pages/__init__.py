"""The pages that fill the window, apart from the tables."""
