"""Explains a wrong answer by the first wrong move of the search that gave it."""
