"""How well words are read. See docs/architecture.md."""
