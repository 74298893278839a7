"""Runs a reader's program, and logs what it reads and writes. `main.py` is the entry."""
