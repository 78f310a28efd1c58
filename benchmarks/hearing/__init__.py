"""How well the host hears, in simulated rooms. docs/hearing.md gives the method."""
