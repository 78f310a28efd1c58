"""Whisper tiny in PyTorch, frozen, with a low-rank change to learn beside each weight."""

from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file
from torch.nn import functional

LAYERS, HEADS, WIDTH = 4, 6, 384
# The decoder gets little, so that it keeps the English that the lessons lack.
RANKS = {"encoder": 32, "encoder_attn": 8, "self_attn": 4}
# Only this share of what is learnt is kept: all of it fits the lessons better, and strangers worse.
KEPT = 0.8


class Network:
    def __init__(self, checkpoint: Path) -> None:
        self._frozen = {
            name.removeprefix("model."): torch.from_numpy(tensor)
            for name, tensor in load_file(checkpoint).items()
        }
        self.learnt: dict[str, torch.Tensor] = {}
        for name, tensor in self._frozen.items():
            rank = next((rank for part, rank in RANKS.items() if part in name.split(".")), 0)
            if not rank or "embed" in name:
                continue
            if tensor.ndim == 1:
                self.learnt[f"{name}.shift"] = torch.zeros_like(tensor)
            else:
                inputs = tensor[0].numel()
                self.learnt[f"{name}.down"] = torch.randn(rank, inputs) / inputs**0.5
                self.learnt[f"{name}.up"] = torch.zeros(len(tensor), rank)
        for tensor in self.learnt.values():
            tensor.requires_grad_()

    def load(self, path: Path) -> None:
        """Carry on from what was saved."""
        with np.load(path) as saved, torch.no_grad():
            for name, tensor in self.learnt.items():
                scale = saved[f"{name}.scale"] / (1 if name.endswith("down") else KEPT)
                tensor.copy_(torch.from_numpy(saved[name] * scale))

    def save(self, path: Path) -> None:
        """Eight bits a number, and a scale for each tensor."""
        arrays = {}
        for name, tensor in self.learnt.items():
            scale = max(float(tensor.detach().abs().max()), 1e-9) / 127
            arrays[name] = np.rint(tensor.detach().numpy() / scale).astype(np.int8)
            arrays[f"{name}.scale"] = np.float32(scale if name.endswith("down") else scale * KEPT)
        np.savez_compressed(path, **arrays)

    def logits(
        self, mels: torch.Tensor, tokens: torch.Tensor, wanted: torch.Tensor
    ) -> torch.Tensor:
        """For the token after each one that is `wanted`."""
        sound = self._encode(mels)
        embeddings = self._frozen["decoder.embed_tokens.weight"]
        x = embeddings[tokens] + self._frozen["decoder.embed_positions.weight"][: tokens.shape[1]]
        for number in range(LAYERS):
            layer = f"decoder.layers.{number}"
            x = x + self._attend(f"{layer}.self_attn", x, causal=True)
            x = x + self._attend(f"{layer}.encoder_attn", x, sound)
            x = x + self._feed_forward(layer, x)
        return self._norm("decoder.layer_norm", x[wanted]) @ embeddings.T

    def _encode(self, x: torch.Tensor) -> torch.Tensor:
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            patches = functional.pad(x, (1, 1)).unfold(2, 3, stride).transpose(1, 2).flatten(2)
            x = functional.gelu(self._linear(name, patches)).transpose(1, 2)
        x = x.transpose(1, 2) + self._frozen["encoder.embed_positions.weight"][: x.shape[2]]
        for number in range(LAYERS):
            layer = f"encoder.layers.{number}"
            x = x + self._attend(f"{layer}.self_attn", x)
            x = x + self._feed_forward(layer, x)
        return self._norm("encoder.layer_norm", x)

    def _attend(self, name, x, sound=None, causal=False) -> torch.Tensor:
        x = self._norm(f"{name}_layer_norm", x)
        other = x if sound is None else sound
        heads = [
            self._linear(f"{name}.{part}_proj", source).unflatten(2, (HEADS, -1)).transpose(1, 2)
            for part, source in zip("qkv", (x, other, other), strict=True)
        ]
        mixed = functional.scaled_dot_product_attention(*heads, is_causal=causal)
        return self._linear(f"{name}.out_proj", mixed.transpose(1, 2).flatten(2))

    def _feed_forward(self, layer: str, x: torch.Tensor) -> torch.Tensor:
        wide = self._linear(f"{layer}.fc1", self._norm(f"{layer}.final_layer_norm", x))
        return self._linear(f"{layer}.fc2", functional.gelu(wide))

    def _linear(self, name: str, x: torch.Tensor) -> torch.Tensor:
        weight, flat = f"{name}.weight", x.flatten(0, 1)
        y = functional.linear(flat, self._frozen[weight].flatten(1), self._vector(f"{name}.bias"))
        if f"{weight}.up" in self.learnt:
            y = y.addmm_(flat @ self.learnt[f"{weight}.down"].T, self.learnt[f"{weight}.up"].T)
        return y.unflatten(0, x.shape[:2])

    def _norm(self, name: str, x: torch.Tensor) -> torch.Tensor:
        return functional.layer_norm(
            x, (WIDTH,), self._vector(f"{name}.weight"), self._vector(f"{name}.bias")
        )

    def _vector(self, name: str) -> torch.Tensor | None:
        shift = self.learnt.get(f"{name}.shift")
        return self._frozen.get(name) if shift is None else self._frozen[name] + shift
