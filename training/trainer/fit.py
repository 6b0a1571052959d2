"""The loss, and the descent, which is timed by the clock so that a refit takes as long as it was asked to."""

import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import compress
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from .batches import ROW, UNKNOWN, Batch, Encoder
from .network import Network
from .stream import Stream

ROWS = 20
WARM_UP = 0.04
#: A shorter descent takes smaller steps, since it has no time to recover from large ones.
FULL_RATE_MINUTES = 45
#: Each loss is a sum over words or requests.
LOSS_WEIGHTS = {
    "label": 1.0,
    "stance": 1.0,
    "tag": 0.5,
    "start": 0.8,
    "side": 0.7,
    "form": 0.4,
    "polarity": 0.8,
    "answer": 0.7,
    "verdict": 1.2,
}
#: By the start of a parameter's name. Tables whose rows are seldom used learn faster.
LEARNING_RATES = {
    "layers": 3e-4,
    "input_norm": 3e-4,
    "meanings": 5e-4,
    "pool": 5e-4,
    "question": 4e-4,
    "premise": 1e-3,
    "tagger": 1e-3,
    "heads": 2e-3,
    "prototypes": 2e-3,
    "verdict.": 2e-3,
    "verdict_": 2e-2,
}
PIECES_LEARNING_RATE = 1.2e-3


def label_loss(label: Tensor, stance: Tensor, labels: Tensor, unordered: Tensor) -> Tensor:
    """Minus the log of the chance of any reading that the data allows."""
    not_ordered = stance.log_softmax(-1)[:, 1:].logsumexp(-1, keepdim=True)
    allowed = torch.where(labels, 0.0, torch.where(unordered, not_ordered, -torch.inf))
    return -(label.log_softmax(-1) + allowed).logsumexp(-1).sum()


def losses(network: Network, batch: Batch) -> tuple[dict[str, Tensor], Tensor]:
    """Each head's loss, and for each request whether any head got it wrong."""
    logits, targets = network(batch), dict(batch.targets)
    asked = targets["answer"] != UNKNOWN
    targets["answer"], targets["verdict"] = targets["answer"][asked], targets["verdict"][asked]
    logits["answer"] = network.answer_logits(logits["topic"][asked])
    logits["verdict"] = network.verdict_logits(logits["topic"][asked], targets["answer"])
    found = {name: functional.cross_entropy(logits[name], it, reduction="sum") for name, it in targets.items()}
    found["label"] = label_loss(logits["label"], logits["stance"], batch.labels, batch.unordered)

    missed = ~(batch.labels | batch.unordered).gather(1, logits["label"].argmax(-1, keepdim=True)).flatten()
    requests = torch.arange(len(missed))
    owners = {"tag": batch.owners, "start": batch.owners, "answer": requests[asked], "verdict": requests[asked]}
    for name, target in targets.items():
        missed[owners.get(name, requests)[(logits[name].argmax(-1) != target) & (target != UNKNOWN)]] = True
    return found, missed


def _batches(stream: Stream, encoder: Encoder) -> Iterator[Batch]:
    while True:
        lines = encoder.encode(stream.take(4000))
        yield from encoder.batches((it for it in lines if len(it.pieces) <= ROW), ROWS)


def fit(network: Network, stream: Stream, encoder: Encoder, minutes: float) -> None:
    groups: list[dict[str, Any]] = [
        {"params": [it for name, it in network.named_parameters() if name.startswith(prefix)], "lr": rate}
        for prefix, rate in LEARNING_RATES.items()
    ]
    dense = [it for group in groups for it in group["params"]]
    optimisers = (
        torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.01, fused=True),
        torch.optim.SparseAdam(network.pieces.parameters(), PIECES_LEARNING_RATE, betas=(0.5, 0.99)),
    )
    rate = min(1.0, minutes / FULL_RATE_MINUTES)
    peaks = [(group, rate * group["lr"]) for optimiser in optimisers for group in optimiser.param_groups]
    began, tenths, lines = time.monotonic(), 0, 0
    recent: dict[str, float] = defaultdict(float)
    network.train()
    for batch in _batches(stream, encoder):
        done = (time.monotonic() - began) / (60 * minutes)
        if recent and int(10 * done) > tenths:
            means = " ".join(f"{name} {recent[name] / recent['lines']:.3f}" for name in LOSS_WEIGHTS)
            print(f"{done:4.0%} {lines:7} lines: {means}", flush=True)
            recent.clear()
            tenths = int(10 * done)
        if done >= 1:
            network.eval()
            return
        for group, peak in peaks:
            group["lr"] = peak * min(done / WARM_UP, 1.0, 1.4 * (1 - done))
        found, missed = losses(network, batch)
        stream.repeat(compress((request for line in batch.lines for request in line.line), missed.tolist()))
        network.zero_grad()
        (sum(LOSS_WEIGHTS[name] * loss for name, loss in found.items()) / len(batch.lines)).backward()
        torch.nn.utils.clip_grad_norm_(dense, 5.0)
        for optimiser in optimisers:
            optimiser.step()
        lines += len(batch.lines)
        recent["lines"] += len(batch.lines)
        for name, loss in found.items():
            recent[name] += loss.item()
