"""The games, one package each, with `rules`, `bots` and `table` inside."""
