"""What run.py and build.py are made of. They start with nothing but the standard library."""
