"""One module or package for each thing that `build.py` builds, and the steps that they share."""
