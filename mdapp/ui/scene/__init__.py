"""Graphics View: the scene of a table, its items, its animations and its view."""
