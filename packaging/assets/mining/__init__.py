"""Finding puzzles. A miner is a function of a seeded generator and a grade, from 0 (gentle) to 1 (hard)."""
