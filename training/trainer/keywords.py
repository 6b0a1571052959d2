"""Each answer's most telling pieces and pairs of pieces, whose weights are added to the network's score for it.

The network sees each question only once or twice, too seldom to learn the rare words that settle an answer.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import torch
from torch import Tensor

from .batches import Encoded

BUCKETS = 1 << 16
FIRST_PAIR_BUCKET = 1 << 14


def features(pieces: Sequence[int]) -> set[int]:
    """A piece is its own bucket, and pairs are hashed over the upper ones."""
    hashes = (first * 40503 + second * 977 for first, second in pairwise(pieces))
    return {*pieces, *(FIRST_PAIR_BUCKET + it % (BUCKETS - FIRST_PAIR_BUCKET) for it in hashes)}


@dataclass
class Keywords:
    #: Both have a row for each answer.
    buckets: Tensor
    weights: Tensor

    def logits(self, requests: Sequence[Sequence[int]]) -> Tensor:
        present = torch.zeros(BUCKETS, len(requests))
        for column, pieces in enumerate(requests):
            found = features(pieces)
            present[list(found), column] = len(found) ** -0.5
        return torch.nn.functional.embedding_bag(self.buckets, present, per_sample_weights=self.weights, mode="sum").T


def choose(questions: Sequence[Encoded], answers: int, count: int) -> Keywords:
    """Weighs by tf-idf, with all of an answer's questions as one document."""
    uses: list[Counter[int]] = [Counter() for _ in range(answers)]
    for question in questions:
        if (answer := question.line[0].answer) is not None:
            uses[answer].update(features(question.pieces[1:]))
    spread = Counter(bucket for used in uses for bucket in used)
    keywords = Keywords(torch.zeros(answers, count, dtype=torch.long), torch.zeros(answers, count))
    for answer, used in enumerate(uses):
        rarity = {bucket: math.log(1 + answers / spread[bucket]) for bucket in used}
        length = math.hypot(*(times**0.5 * rarity[bucket] for bucket, times in used.items()))
        best = sorted(used, key=lambda it: -used[it] * rarity[it])[:count]
        keywords.buckets[answer, : len(best)] = torch.tensor(best)
        keywords.weights[answer, : len(best)] = torch.tensor(
            [used[it] ** 0.5 * rarity[it] ** 1.5 / length for it in best]
        )
    return keywords
