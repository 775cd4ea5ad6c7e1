"""The music and the ambiences, written as code and rendered ahead of time by make_music.py."""
