"""Goes on teaching the adapter, now with the game's own words in natural voices."""

import pickle

from benchmarks.hearing.corpus import Corpus
from host.hearing.model_files import ADAPTER
from scripts.tune_hearing import NATURAL
from scripts.tune_hearing.scenes import Scenes
from scripts.tune_hearing.train_adapter import FIRST_ADAPTER, Course, new_network, teach

# The other kinds keep it from forgetting people.
SHARES = {"synthetic": 10, "sentences": 20, "words": 16, "cuts": 9, "passages": 12, "nothing": 3}
SECOND = Course(SHARES | {"natural": 30}, steps=4000, learning_rate=7e-4, mannered=0.35)


def refine_adapter(corpus: Corpus) -> None:
    network, scenes = new_network(), Scenes(corpus, seed=1)
    network.load(FIRST_ADAPTER)
    scenes.parts["natural"] = pickle.loads(NATURAL.read_bytes())
    teach(network, scenes, SECOND, ADAPTER)
