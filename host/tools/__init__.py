"""Commands beside the game: `doctor`, `demo` and `hear`."""
