"""This package runs slow work on other threads and processes, so that the window keeps answering."""
