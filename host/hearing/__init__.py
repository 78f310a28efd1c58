"""Samples to words: where an utterance is, what it says, and whether to trust that."""
