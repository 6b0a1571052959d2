"""How far each piece and pair of pieces leans a question towards a yes or a no, for its answer and for any answer.

One small word can turn the verdict round, and the network sees each question too seldom to learn which.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from .batches import Encoded
from .keywords import BUCKETS, Keywords, features

#: The penalties on the squares of an answer's own weights, and of the shared ones.
OWN_DECAY = 0.02
SHARED_DECAY = 0.15


@dataclass
class Leanings:
    #: A row for each answer.
    buckets: Tensor
    weights: Tensor
    #: One row, with a weight for each bucket.
    shared: Tensor

    def logits(self, requests: Sequence[Sequence[int]], answers: Tensor) -> Tensor:
        """What is added to the logits of neither, yes and no."""
        leans = torch.zeros(len(requests))
        for row, (pieces, answer) in enumerate(zip(requests, answers, strict=True)):
            found = torch.tensor(list(features(pieces)), dtype=torch.long)
            own = self.weights[answer][torch.isin(self.buckets[answer], found)]
            leans[row] = (own.sum() + self.shared[0, found].sum()) * max(len(found), 1) ** -0.5
        return torch.outer(leans, torch.tensor([0.0, 0.5, -0.5]))


@dataclass
class Lexical:
    """The parts of the model that look only at which pieces a question holds."""

    keywords: Keywords
    leanings: Leanings


def fit(questions: Sequence[Encoded], answers: int, count: int) -> Leanings:
    """A logistic regression, fitted again once each answer is down to its `count` weightiest buckets."""
    settled = [it for it in questions if it.line[0].answer is not None and it.line[0].verdict in ("yes", "no")]
    cells = [(row, it.line[0].answer, bucket) for row, it in enumerate(settled) for bucket in features(it.pieces[1:])]
    rows, owners, buckets = torch.tensor(cells).T
    values = torch.bincount(rows).float()[rows] ** -0.5
    keys, slots = torch.unique(owners * BUCKETS + buckets, return_inverse=True)
    wanted = torch.tensor([float(it.line[0].verdict == "yes") for it in settled])
    own, shared = torch.zeros(len(keys), requires_grad=True), torch.zeros(BUCKETS, requires_grad=True)
    is_kept = torch.ones(len(keys))

    def descend() -> None:
        optimiser = torch.optim.LBFGS([own, shared], max_iter=40, history_size=8, line_search_fn="strong_wolfe")

        def loss() -> Tensor:
            optimiser.zero_grad()
            terms = values * ((own * is_kept).index_select(0, slots) + shared.index_select(0, buckets))
            logits = torch.zeros(len(settled)).index_add(0, rows, terms)
            total = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="sum")
            total = total + OWN_DECAY * own.square().sum() + SHARED_DECAY * shared.square().sum()
            total.backward()
            return total

        optimiser.step(loss)

    descend()
    of_answer = torch.arange(len(keys)).split(torch.bincount(keys // BUCKETS, minlength=answers).tolist())
    kept = [its[own.detach()[its].abs().argsort(descending=True)[:count]] for its in of_answer]
    is_kept.zero_()[torch.cat(kept)] = 1
    descend()
    leanings = Leanings(
        torch.zeros(answers, count, dtype=torch.long), torch.zeros(answers, count), shared.detach()[None]
    )
    for answer, its in enumerate(kept):
        leanings.buckets[answer, : len(its)] = keys[its] % BUCKETS
        leanings.weights[answer, : len(its)] = own.detach()[its]
    return leanings
