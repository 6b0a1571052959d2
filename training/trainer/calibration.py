"""Scales each head's logits so that its probabilities hold on lines that it has not learnt from."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from .batches import UNKNOWN
from .fit import label_loss
from .keywords import Keywords
from .network import Network
from .predictions import Predictions


def _best_scale(loss: Callable[[float], Tensor], low: float = 0.3, high: float = 1.5) -> float:
    """By ternary search, since each loss has one minimum."""
    for _ in range(16):
        first, second = (2 * low + high) / 3, (low + 2 * high) / 3
        low, high = (low, second) if loss(first) < loss(second) else (first, high)
    return (low + high) / 2


def _temper(logits: Tensor, targets: Tensor) -> float:
    return _best_scale(lambda scale: cross_entropy(scale * logits, targets))


@torch.no_grad()
def calibrate(network: Network, keywords: Keywords, found: Predictions) -> dict[str, float]:
    """Folds the scales, which are inverse temperatures, into the weights, and returns them."""
    logits, targets = found.logits, found.targets
    scales = {name: _temper(logits[name], targets[name]) for name in network.heads if name != "label"}
    # A lesson's question is easy to know for one, and there are more of them here than in any chat.
    other = targets["answer"] == UNKNOWN
    stance, allowed = scales["stance"] * logits["stance"][other], (found.labels[other], found.unordered[other])
    scales["label"] = _best_scale(lambda scale: label_loss(scale * logits["label"][other], stance, *allowed))
    for name, head in network.heads.items():
        head.weight *= scales[name]
        head.bias *= scales[name]

    topics, answers = logits["topic"][~other], targets["answer"][~other]
    scales["verdict"] = _temper(network.verdict_logits(topics, answers), targets["verdict"][~other])
    for weights in (network.verdict.weight, network.verdict.bias, network.verdict_biases):
        weights *= scales["verdict"]

    deep, wide = network.answer_logits(topics), logits["keywords"][~other]
    scales |= {"answer": 1.0, "keywords": 0.0}
    for _ in range(5):
        scales["keywords"] = _best_scale(lambda it: cross_entropy(scales["answer"] * deep + it * wide, answers), 0, 20)
        scales["answer"] = _best_scale(lambda it: cross_entropy(it * deep + scales["keywords"] * wide, answers), 0, 2)
    network.sharpness *= scales["answer"]
    keywords.weights *= scales["keywords"]
    return scales
