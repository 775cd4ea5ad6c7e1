"""The games: one folder each, with `rules`, `bots` and `table`."""
