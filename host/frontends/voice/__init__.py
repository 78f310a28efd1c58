"""Play by voice: the microphone and the speaker, round one conversation."""
