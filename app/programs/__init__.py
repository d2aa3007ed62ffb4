"""Runs a student's program, finds its queens and judges it. Start at `judging.py`."""
