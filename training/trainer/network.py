"""The model: a small BERT encoder and its heads. `src/language/model/` computes the same, under the same names."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from .batches import POSITIONS, Batch, Classes
from .lines import MARKS, TAGS, VERDICTS

WIDTH = 384
ATTENTION_HEADS = 12
VERDICT_WIDTH = 64
TAGGER_WIDTH = 160
DROPOUT = 0.1


@dataclass(frozen=True)
class Shape:
    layers: int = 3
    feed_forward: int = 768
    vocabulary: int = 15000
    answer_width: int = 192
    #: For each answer. See `keywords.py`.
    keywords: int = 96
    #: For each answer. See `leanings.py`.
    leanings: int = 96


class Layer(nn.Module):
    def __init__(self, feed_forward: int) -> None:
        super().__init__()
        self.query_key_value = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.attention_norm = nn.LayerNorm(WIDTH)
        self.up = nn.Linear(WIDTH, feed_forward)
        self.down = nn.Linear(feed_forward, WIDTH)
        self.output_norm = nn.LayerNorm(WIDTH)
        self.dropout = nn.Dropout(DROPOUT)

    def attend(self, states: Tensor, attention: Tensor) -> Tensor:
        query, key, value = self.query_key_value(states).unflatten(-1, (3, ATTENTION_HEADS, -1)).permute(2, 0, 3, 1, 4)
        seen = functional.scaled_dot_product_attention(query, key, value, attention)
        return self.attention_norm(states + self.dropout(self.mix(seen.transpose(1, 2).flatten(2))))

    def feed(self, states: Tensor) -> Tensor:
        return self.output_norm(states + self.down(functional.silu(self.up(states))))


class Network(nn.Module):
    def __init__(self, shape: Shape, classes: Classes) -> None:
        super().__init__()
        answers = len(classes.answers)
        self.pieces = nn.Embedding(len(classes.pieces), WIDTH, sparse=True)
        self.meanings = nn.Parameter(torch.zeros(len(classes.meanings), WIDTH))
        self.positions = nn.Parameter(torch.zeros(POSITIONS, WIDTH), requires_grad=False)
        self.input_norm = nn.LayerNorm(WIDTH)
        self.dropout = nn.Dropout(DROPOUT)
        self.layers = nn.ModuleList(Layer(shape.feed_forward) for _ in range(shape.layers))

        # Two weighted means of a request's pieces: one for what is wanted, one for what a lesson's question is about.
        self.pool = nn.Linear(WIDTH, 2)
        sizes = {"label": len(classes.labels), "tag": len(TAGS), "start": 2} | {k: len(v) for k, v in MARKS.items()}
        self.heads = nn.ModuleDict({name: nn.Linear(WIDTH, size) for name, size in sizes.items()})
        # A word's part depends on what its request asks: the same move is judged in one and supposed in another.
        self.tagger = nn.ModuleDict(
            {
                "word": nn.Linear(WIDTH, TAGGER_WIDTH),
                "request": nn.Linear(WIDTH, TAGGER_WIDTH),
                "tag": nn.Linear(TAGGER_WIDTH, len(TAGS)),
            }
        )
        for head in (self.pool, self.tagger["tag"], *self.heads.values()):
            nn.init.zeros_(head.weight)

        # An answer's score is the cosine between its prototype and the question.
        self.question = nn.Linear(WIDTH, shape.answer_width)
        self.prototypes = nn.Parameter(functional.normalize(torch.randn(answers, shape.answer_width)))
        self.sharpness = nn.Parameter(torch.tensor([20.0]), requires_grad=False)

        # Each answer bends the shared reading of a question towards its own yes or no.
        self.premise = nn.Linear(WIDTH, VERDICT_WIDTH)
        self.verdict = nn.Linear(VERDICT_WIDTH, len(VERDICTS))
        self.verdict_gates = nn.Parameter(torch.zeros(answers, VERDICT_WIDTH))
        self.verdict_biases = nn.Parameter(torch.zeros(answers, len(VERDICTS)))

    def embed(self, batch: Batch) -> Tensor:
        meanings = functional.embedding(batch.meanings, self.meanings)
        return self.input_norm(self.pieces(batch.pieces) + meanings + self.positions[batch.positions])

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        """Each head's logits, for every word or every request, and the `topic` that answers and verdicts come from."""
        states = self.dropout(self.embed(batch))
        for layer in self.layers:
            states = layer.feed(layer.attend(states, batch.attention))
        states = states.flatten(0, 1)
        intent, topic = torch.where(batch.pools, self.pool(states).T[:, None], -torch.inf).softmax(-1) @ states
        words = states.index_select(0, batch.firsts)
        logits = {name: head(words if name in ("tag", "start") else intent) for name, head in self.heads.items()}
        in_request = self.tagger["word"](words) + self.tagger["request"](intent)[batch.owners]
        return logits | {"topic": topic, "tag": logits["tag"] + self.tagger["tag"](functional.silu(in_request))}

    def answer_logits(self, topic: Tensor) -> Tensor:
        return self.sharpness * functional.normalize(self.question(topic)) @ functional.normalize(self.prototypes).T

    def verdict_logits(self, topic: Tensor, answers: Tensor) -> Tensor:
        premise = functional.silu(self.premise(topic))
        return self.verdict(premise * (1 + self.verdict_gates[answers])) + self.verdict_biases[answers]
