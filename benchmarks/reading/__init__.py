"""How well words are read. See docs/reading.md."""
