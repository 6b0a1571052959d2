"""The model's logits for many lines at once, with each line's requests taken as written."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from .batches import Encoded, Encoder
from .leanings import Lexical
from .lines import OUTSIDE, TAGS, Request
from .network import Network

#: Whether one tag may follow another: the inside of a span only continues a span of its kind.
MAY_FOLLOW = torch.tensor([[not tag.startswith("I") or tag[1:] == last[1:] for tag in TAGS] for last in TAGS])


@dataclass
class Predictions:
    lines: list[Encoded]
    logits: dict[str, Tensor]
    targets: dict[str, Tensor]
    labels: Tensor
    unordered: Tensor

    @property
    def requests(self) -> list[Request]:
        return [request for line in self.lines for request in line.line]

    @property
    def word_counts(self) -> list[int]:
        """Of each request."""
        return [line.owners.count(owner) for line in self.lines for owner in range(len(line.line))]


@torch.no_grad()
def predict(network: Network, lexical: Lexical, encoder: Encoder, lines: Sequence[Encoded]) -> Predictions:
    batches = list(encoder.batches(lines, rows=16))
    outputs = [network(batch) for batch in batches]
    logits = {name: torch.cat([it[name] for it in outputs]) for name in outputs[0]}
    pieces = [batch.pieces.flatten()[pool].tolist() for batch in batches for pool in batch.pools]
    targets = {name: torch.cat([batch.targets[name] for batch in batches]) for name in batches[0].targets}
    logits["keywords"] = torch.cat([lexical.keywords.logits(pieces[at : at + 64]) for at in range(0, len(pieces), 64)])
    logits["answer"] = network.answer_logits(logits["topic"]) + logits["keywords"]
    chosen = logits["answer"].argmax(-1)
    logits["verdict"] = network.verdict_logits(logits["topic"], chosen) + lexical.leanings.logits(pieces, chosen)
    # For the answer that is wanted, which is what calibration needs.
    logits["leanings"] = lexical.leanings.logits(pieces, targets["answer"].clamp(min=0))
    return Predictions(
        [line for batch in batches for line in batch.lines],
        logits,
        targets,
        torch.cat([batch.labels for batch in batches]),
        torch.cat([batch.unordered for batch in batches]),
    )


def likeliest_tags(logits: Tensor) -> list[int]:
    """The best well-formed tags for one request's words, by Viterbi's algorithm."""
    scores = torch.where(MAY_FOLLOW[TAGS.index(OUTSIDE)], logits[0], -torch.inf)
    sources = []
    for word in logits[1:]:
        scores, source = torch.where(MAY_FOLLOW, scores[:, None], -torch.inf).max(0)
        scores = scores + word
        sources.append(source)
    tags = [int(scores.argmax())]
    for source in reversed(sources):
        tags.append(int(source[tags[-1]]))
    return tags[::-1]
