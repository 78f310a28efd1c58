"""Lines to samples: synthesisers behind one protocol, their cache, and tones."""
