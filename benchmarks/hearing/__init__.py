"""How well the host hears, in measured rooms. docs/hearing.md gives the method."""
