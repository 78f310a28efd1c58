"""Lines to samples: synthesisers behind one protocol, their cache, and tones."""

import os

# Piper's runtime would contact Microsoft and write a device id. It reads this when it is loaded.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
