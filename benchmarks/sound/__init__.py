"""Benchmarks of the whole host on a virtual sound card. docs/measurements.md has their figures."""
