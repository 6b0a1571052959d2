"""Where the weights start from: MiniLM cut down to size, or an earlier fit."""

from collections.abc import Sequence
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from . import export
from .batches import POSITIONS, Batch, Classes
from .lines import MARKS
from .network import WIDTH, Layer, Network
from .vocabulary import ABSTRACT, Vocabulary

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
#: silu(1.702 x) / 1.702 is close to gelu(x), and Rust's standard library can compute it.
GELU_SLOPE = 1.702


def vocabulary() -> Vocabulary:
    return Vocabulary(Path(hf_hub_download(MODEL, "vocab.txt")).read_text(encoding="utf-8").rstrip("\n").split("\n"))


@torch.no_grad()
def load_encoder(network: Network, classes: Classes, sample: Batch) -> None:
    weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
    ids = vocabulary().ids
    table = weights["embeddings.word_embeddings.weight"]
    network.pieces.weight.copy_(table[[ids.get(piece, 0) for piece in classes.pieces]])
    for piece, words in ABSTRACT.items():
        parts = table[[ids[word] for word in words.split()]]
        network.pieces.weight[classes.pieces.index(piece)] = parts.sum(0) / len(parts) ** 0.5
    positions = weights["embeddings.position_embeddings.weight"][:POSITIONS]
    network.positions.copy_(positions + weights["embeddings.token_type_embeddings.weight"][0])
    _copy(network.input_norm, weights, "embeddings.LayerNorm")

    states = network.embed(sample)
    for number, layer in enumerate(network.layers):
        prefix = f"encoder.layer.{number}."
        own = {name.removeprefix(prefix): it for name, it in weights.items() if name.startswith(prefix)}
        _copy(layer.query_key_value, own, *(f"attention.self.{part}" for part in ("query", "key", "value")))
        _copy(layer.mix, own, "attention.output.dense")
        _copy(layer.attention_norm, own, "attention.output.LayerNorm")
        _copy(layer.output_norm, own, "output.LayerNorm")
        states = layer.attend(states, sample.attention)
        _prune_feed_forward(layer, own, states.flatten(0, 1))
        states = layer.feed(states)


def _copy(module: nn.Linear | nn.LayerNorm, weights: dict[str, Tensor], *names: str) -> None:
    module.weight.copy_(torch.cat([weights[f"{name}.weight"] for name in names]))
    module.bias.copy_(torch.cat([weights[f"{name}.bias"] for name in names]))


def _prune_feed_forward(layer: Layer, weights: dict[str, Tensor], states: Tensor) -> None:
    """Keeps the neurons that matter most on our lines, and has them stand in for the rest by ridge regression."""
    up, up_bias = weights["intermediate.dense.weight"], weights["intermediate.dense.bias"]
    down, down_bias = weights["output.dense.weight"], weights["output.dense.bias"]
    active = functional.gelu(functional.linear(states, up, up_bias))
    kept = (active.std(0) * down.norm(dim=0)).topk(layer.up.out_features).indices
    layer.up.weight.copy_(GELU_SLOPE * up[kept])
    layer.up.bias.copy_(GELU_SLOPE * up_bias[kept])
    ours = functional.silu(layer.up(states))
    prior = down[:, kept] / GELU_SLOPE
    missing = functional.linear(active, down, down_bias) - ours @ prior.T
    centred = ours - ours.mean(0)
    gram = centred.T @ centred
    correction = torch.linalg.solve(gram + 0.05 * gram.diag().mean() * torch.eye(len(gram)), centred.T @ missing).T
    layer.down.weight.copy_(prior + correction)
    layer.down.bias.copy_(missing.mean(0) - correction @ ours.mean(0))


@torch.no_grad()
def place_answers(network: Network, questions: Sequence[Batch], keep_projection: bool) -> None:
    """Starts each answer of these questions at their mean, along the directions that best tell answers apart."""
    topics = torch.cat([network(batch)["topic"] for batch in questions])
    answers = torch.cat([batch.targets["answer"] for batch in questions])
    present, of = answers.unique(return_inverse=True)
    means = torch.zeros(len(present), WIDTH).index_add(0, of, topics) / of.bincount()[:, None]
    if not keep_projection:
        within = (topics - means[of]).T.cov()
        spread, axes = torch.linalg.eigh(within + 0.3 * within.diag().mean() * torch.eye(WIDTH))
        whiten = axes / spread.sqrt()
        _, directions = torch.linalg.eigh((means @ whiten).T.cov())
        projection = (whiten @ directions[:, -network.question.out_features :]).T
        network.question.weight.copy_(0.05 * projection / projection.std())
        network.question.bias.copy_(-network.question.weight @ topics.mean(0))
    network.prototypes[present] = functional.normalize(network.question(means))


@torch.no_grad()
def load_fitted(network: Network, classes: Classes, path: Path) -> set[int]:
    """Takes over an earlier fit of the same shape, matching rows by name. Returns the answers that it knew."""
    state, lists = export.read(path)
    tables = {
        "pieces": "pieces",
        "meanings": "meanings",
        "heads.label": "labels",
        "heads.form": "form",
        "prototypes": "answers",
        "verdict_": "answers",
    }
    shared = {}
    for kind, names in (vars(classes) | MARKS).items():
        earlier = {name: row for row, name in enumerate(lists[kind])}
        shared[kind] = {row: earlier[name] for row, name in enumerate(names) if name in earlier}
    for name, tensor in network.state_dict().items():
        if rows := next((shared[kind] for prefix, kind in tables.items() if name.startswith(prefix)), None):
            tensor[list(rows)] = state[name][list(rows.values())]
        elif name in state and name != "sharpness":
            tensor.copy_(state[name])
    return set(shared["answers"])
