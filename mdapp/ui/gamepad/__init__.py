"""Game controllers: one more source for what keys do, and a way to tell a secret by touch."""
