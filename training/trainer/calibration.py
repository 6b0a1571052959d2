"""Scales each head's logits so that its probabilities hold on lines that it has not learnt from."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from .batches import UNKNOWN
from .fit import label_loss
from .leanings import Lexical
from .network import Network
from .predictions import Predictions

#: In log odds. Moves are about twice as common in a game as among the lines that the model learns from.
MOVE_PRIOR = 0.7


def _best_scale(loss: Callable[[float], Tensor], low: float = 0.3, high: float = 1.5) -> float:
    """By ternary search, since each loss has one minimum."""
    for _ in range(16):
        first, second = (2 * low + high) / 3, (low + 2 * high) / 3
        low, high = (low, second) if loss(first) < loss(second) else (first, high)
    return (low + high) / 2


def _temper(logits: Tensor, targets: Tensor) -> float:
    return _best_scale(lambda scale: cross_entropy(scale * logits, targets))


def _blend(deep: Tensor, wide: Tensor, targets: Tensor) -> tuple[float, float]:
    """The scales for the network's logits and for the lexical ones, whose sum is what counts."""

    def loss(first: float, second: float) -> Tensor:
        return cross_entropy(first * deep + second * wide, targets)

    scales = (1.0, 0.0)
    for _ in range(5):
        scales = (scales[0], _best_scale(partial(loss, scales[0]), 0, 20))
        scales = (_best_scale(partial(loss, second=scales[1]), 0, 2), scales[1])
    return scales


@torch.no_grad()
def calibrate(network: Network, lexical: Lexical, found: Predictions, labels: list[str]) -> dict[str, float]:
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
    network.get_parameter("heads.label.bias")[labels.index("move")] += MOVE_PRIOR

    topics, answers = logits["topic"][~other], targets["answer"][~other]
    deep = network.verdict_logits(topics, answers)
    scales["verdict"], scales["leanings"] = _blend(deep, logits["leanings"][~other], targets["verdict"][~other])
    for weights in (network.verdict.weight, network.verdict.bias, network.verdict_biases):
        weights *= scales["verdict"]
    lexical.leanings.weights *= scales["leanings"]
    lexical.leanings.shared *= scales["leanings"]

    scales["answer"], scales["keywords"] = _blend(network.answer_logits(topics), logits["keywords"][~other], answers)
    network.sharpness *= scales["answer"]
    lexical.keywords.weights *= scales["keywords"]
    return scales
