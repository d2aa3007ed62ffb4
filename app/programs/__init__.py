"""Runs a student's program, finds its queens and judges it. Start at `judging.py`.

This file imports nothing, as the program's own interpreter loads `recorder.py` alone.
"""
