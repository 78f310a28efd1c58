"""The rules: moves in, frozen events out. No I/O, clock, words or global random state."""
