"""Turns a step number, or any other count, into the moment of a search that it names."""
