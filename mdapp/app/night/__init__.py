"""Game night: a run of games, with standings between them and a champion."""
