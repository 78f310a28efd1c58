"""Samples to words: where an utterance is, what it says, and whether to trust that."""

import os

# Silero's runtime would share each tiny step among four spinning threads, which is slower than
# one thread, and far slower on a busy machine. OpenMP reads this once, when it is loaded.
os.environ.setdefault("OMP_THREAD_LIMIT", "1")
