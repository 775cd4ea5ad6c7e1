"""A puzzle on its game's table."""
