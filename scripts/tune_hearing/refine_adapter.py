"""Goes on teaching the adapter, now with the game's own words in natural voices."""

import pickle

from benchmarks.hearing.corpus import Corpus
from host.hearing.model_files import ADAPTER
from scripts.tune_hearing import NATURAL
from scripts.tune_hearing.scenes import Scenes
from scripts.tune_hearing.train_adapter import FIRST_ADAPTER, Course, new_network, teach

# The other kinds keep it from forgetting people.
SHARES = {"synthetic": 9, "sentences": 9, "words": 22, "cuts": 10, "passages": 7, "nothing": 3}
SECOND = Course(SHARES | {"natural": 40}, steps=800, learning_rate=5e-4, mannered=0.5)


def refine_adapter(corpus: Corpus) -> None:
    network, scenes = new_network(), Scenes(corpus, seed=1)
    network.load(FIRST_ADAPTER)
    scenes.parts["natural"] = pickle.loads(NATURAL.read_bytes())
    teach(network, scenes, SECOND, ADAPTER)
