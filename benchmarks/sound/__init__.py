"""Benchmarks of the whole host on a virtual sound card. docs/sound.md has their figures."""
