"""Finds the queens: tries many readings of a recording, and keeps those that act like a search."""
