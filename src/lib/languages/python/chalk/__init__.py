"""Runs a reader's program, and logs what it reads and writes. `main.run` is the way in."""
