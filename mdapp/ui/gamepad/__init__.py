"""Game controllers: input that does what the keys do, and rumbles that can tell a secret."""
