"""Queenstep: the N-Queens search, step by step, in a classroom's browsers."""
