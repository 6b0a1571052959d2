"""Writes the one file that the program embeds: safetensors, with matrices in eight bits and a scale for each row."""

import json
from collections.abc import Iterable
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from .batches import Classes
from .leanings import Lexical
from .lines import MARKS, TAGS, VERDICTS
from .network import Network
from .predictions import Predictions, likeliest_tags


@torch.no_grad()
def quantise(network: Network, lexical: Lexical) -> dict[str, Tensor]:
    """Also rounds the model itself, so that the figures are those of the file."""
    keywords, leanings = lexical.keywords, lexical.leanings
    tensors = {"keywords.buckets": keywords.buckets, "leanings.buckets": leanings.buckets}
    tensors = {name: buckets.to(torch.uint16) for name, buckets in tensors.items()}
    wide = {"keywords.weights": keywords.weights, "leanings.weights": leanings.weights, "leanings": leanings.shared}
    for name, tensor in (network.state_dict() | wide).items():
        if tensor.dim() == 1:
            tensors[name] = tensor
            continue
        scales = tensor.abs().amax(1, keepdim=True).clamp(min=1e-12) / 127
        tensors[name] = (tensor / scales).round().to(torch.int8)
        if name == "prototypes":
            # Of unit length, so that the program needs only a dot product.
            scales = 1 / tensors[name].float().norm(dim=1, keepdim=True).clamp(min=1)
        tensors[f"{name}.scales"] = scales.flatten()
        tensor.copy_(tensors[name] * scales)
    return tensors


def probes(found: Predictions) -> list[str]:
    """What the model says of some lines of one request, for the program's test to compare itself with."""
    counts = found.word_counts
    tags, starts = found.logits["tag"].split(counts), found.logits["start"].split(counts)
    rows = []
    for at, line in enumerate(found.lines):
        best = {name: found.logits[name][at].softmax(-1).max(-1) for name in ("label", *MARKS, "answer", "verdict")}
        probe = {
            "words": [(word.text, word.meaning) for word in line.words],
            "tags": likeliest_tags(tags[at]),
            "starts": [round(it, 4) for it in starts[at].softmax(-1)[:, 1].tolist()],
            "best": {name: (int(index), round(float(chance), 4)) for name, (chance, index) in best.items()},
        }
        rows.append(json.dumps(probe, separators=(",", ":")))
    return rows


def write(path: Path, tensors: dict[str, Tensor], classes: Classes, probe_rows: list[str]) -> None:
    lists = vars(classes) | MARKS | {"tags": TAGS, "verdicts": VERDICTS, "probes": probe_rows}
    save_file(tensors | {f"lists.{name}": _text(rows) for name, rows in lists.items()}, path)
    path.chmod(0o644)


def read(path: Path) -> tuple[dict[str, Tensor], dict[str, list[str]]]:
    """The file's tensors, scaled back, and its lists."""
    tensors = load_file(path)
    state = {
        name: it * tensors[f"{name}.scales"][:, None] if it.dtype == torch.int8 else it for name, it in tensors.items()
    }
    lists = {name.removeprefix("lists."): it for name, it in tensors.items() if name.startswith("lists.")}
    return state, {name: bytes(it.tolist()).decode().split("\n") for name, it in lists.items()}


def _text(rows: Iterable[str]) -> Tensor:
    return torch.frombuffer(bytearray("\n".join(rows).encode()), dtype=torch.uint8)
