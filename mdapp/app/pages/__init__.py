"""The pages that fill the window. None imports another: they ask for routes."""
