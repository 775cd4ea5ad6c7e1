"""Magnets and a string on a table, in millimetres, grams and seconds. Knows no game and no Qt.

`magnet`, `outline` and `hand` are plain Python. The other modules load numpy or pymunk.
"""
