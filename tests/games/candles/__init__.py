"""Last Candle: a fourth game, as small as one can be. `docs/contributing.md` walks through it."""
