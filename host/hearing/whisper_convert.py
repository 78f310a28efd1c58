"""Turn a Whisper checkpoint into an 8-bit CTranslate2 model, without PyTorch.

Run as `python -m host.hearing.whisper_convert SOURCE TARGET [ADAPTER]`, so that the memory goes
back afterwards. An adapter is added to the weights, so it costs nothing when listening.
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open

from host.hearing.whisper_model import ADAPTED


class Checkpoint:
    """Copies tensors into a specification one at a time, which keeps the peak of memory low."""

    def __init__(self, path: Path, adapter: Path | None) -> None:
        self._path = path
        self._adapter = dict(np.load(adapter)) if adapter else {}

    def tensor(self, name: str) -> NDArray[np.float32]:
        with safe_open(self._path, "numpy") as file:
            tensor = np.asarray(file.get_tensor(f"model.{name}"), np.float32)
        if f"{name}.shift" in self._adapter:
            tensor += self._learnt(f"{name}.shift")
        if f"{name}.up" in self._adapter:
            change = self._learnt(f"{name}.up") @ self._learnt(f"{name}.down")
            tensor += change.reshape(tensor.shape)
        return tensor

    def _learnt(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._adapter[name] * self._adapter[f"{name}.scale"], np.float32)

    def plain(self, spec: Any, name: str) -> None:
        spec.weight, spec.bias = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")

    def linear(self, spec: Any, *names: str) -> None:
        """Several projections are stacked into one. Keys have no bias."""
        weights = [self.tensor(f"{name}.weight") for name in names]
        biases = [
            np.zeros(len(weight), np.float32)
            if name.endswith("k_proj")
            else self.tensor(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        _quantise(spec, np.concatenate(weights))
        spec.bias = np.concatenate(biases)

    def layer(self, spec: Any, name: str) -> None:
        own = f"{name}.self_attn"
        self.norm(spec.self_attention.layer_norm, f"{own}_layer_norm")
        self.linear(spec.self_attention.linear[0], *(f"{own}.{part}_proj" for part in "qkv"))
        self.linear(spec.self_attention.linear[1], f"{own}.out_proj")
        self.norm(spec.ffn.layer_norm, f"{name}.final_layer_norm")
        self.linear(spec.ffn.linear_0, f"{name}.fc1")
        self.linear(spec.ffn.linear_1, f"{name}.fc2")
        if name.startswith("decoder"):
            cross = f"{name}.encoder_attn"
            self.norm(spec.attention.layer_norm, f"{cross}_layer_norm")
            self.linear(spec.attention.linear[0], f"{cross}.q_proj")
            self.linear(spec.attention.linear[1], f"{cross}.k_proj", f"{cross}.v_proj")
            self.linear(spec.attention.linear[2], f"{cross}.out_proj")


def _quantise(spec: Any, weight: NDArray[np.float32]) -> None:
    peak = np.maximum(weight.max(axis=1), -weight.min(axis=1))
    spec.weight_scale = 127 / np.where(peak > 0, peak, np.float32(127))
    weight *= spec.weight_scale[:, None]
    spec.weight = np.rint(weight, out=weight).astype(np.int8)


def _vocabulary(tokenizer: Path, size: int) -> list[str]:
    described = json.loads(tokenizer.read_bytes())
    tokens = {number: token for token, number in described["model"]["vocab"].items()}
    tokens |= {added["id"]: added["content"] for added in described["added_tokens"]}
    return [tokens.get(number, f"<|unused {number}|>") for number in range(size)]


def convert(source: Path, target: Path, adapter: Path | None = None) -> None:
    config = json.loads((source / "config.json").read_bytes())
    checkpoint = Checkpoint(source / "model.safetensors", adapter)
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    embeddings = spec.decoder.embeddings
    _quantise(embeddings, checkpoint.tensor("decoder.embed_tokens.weight"))
    spec.decoder.projection.weight = embeddings.weight
    spec.decoder.projection.weight_scale = embeddings.weight_scale
    checkpoint.plain(spec.encoder.conv1, "encoder.conv1")
    checkpoint.plain(spec.encoder.conv2, "encoder.conv2")
    for name, half in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        half.position_encodings.encodings = checkpoint.tensor(f"{name}.embed_positions.weight")
        checkpoint.norm(half.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(half.layer):
            checkpoint.layer(layer, f"{name}.layers.{number}")
    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", config["vocab_size"]))
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    # `align` needs a head to be named. Only its token probabilities are used, so any will do.
    spec.config.alignment_heads = [(0, 0)]
    spec.validate()
    spec.optimize()
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    if adapter:
        (target / ADAPTED).touch()


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
