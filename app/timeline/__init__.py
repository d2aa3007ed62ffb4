"""Runs: the frames, totals, tree and listing of a search, addressed by step or by any count."""
