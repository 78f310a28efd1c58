"""Samples to words: where an utterance is, what it says, and whether to trust that."""

import os

# CTranslate2's kernels would keep a plan for every length of utterance, so that memory would
# creep up by 100 MB over a night. Making each plan afresh costs no time that can be measured.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "0")
