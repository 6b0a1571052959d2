"""Lines as tensors. Several lines share a row, each attending only to itself, so that almost nothing is padding."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import torch
from torch import Tensor

from . import lexer
from .lexer import Word
from .lines import MARKS, OUTSIDE, TAGS, VERDICTS, Line, text_of
from .vocabulary import START, Vocabulary

ROW = 64
POSITIONS = 256
#: The target of a head that is not to learn from this word or request.
UNKNOWN = -100


@dataclass
class Classes:
    """What each row of the model's tables stands for."""

    pieces: list[str]
    #: The first is for the start of a line, and for any meaning that training never met.
    meanings: list[str]
    labels: list[str]
    #: A lesson's id, the answer's place in it and its opening words, between tabs.
    answers: list[str]


@dataclass
class Encoded:
    line: Line
    words: list[Word]
    pieces: list[int]
    meanings: list[int]
    #: For each word: its first piece, its request and its tag.
    firsts: list[int]
    owners: list[int]
    tags: list[int]


@dataclass
class Batch:
    lines: list[Encoded]
    pieces: Tensor
    meanings: Tensor
    positions: Tensor
    #: Which pieces of a row may see which.
    attention: Tensor
    #: With the rows laid end to end: the first piece and the request of each word, and the pieces of each request.
    firsts: Tensor
    owners: Tensor
    pools: Tensor
    #: For each request, the labels that are right, and those that are right unless ordered.
    labels: Tensor
    unordered: Tensor
    targets: dict[str, Tensor]


class Encoder:
    def __init__(self, classes: Classes, lexer_path: Path) -> None:
        self.classes = classes
        self.vocabulary = Vocabulary(classes.pieces)
        self._lexer = lexer_path
        self._meanings = {name: number for number, name in enumerate(classes.meanings)}
        self._labels = {name: number for number, name in enumerate(classes.labels)}

    def encode(self, lines: Sequence[Line]) -> list[Encoded]:
        """Leaves out any line with a request in which the lexer finds no word."""
        encoded = map(self._encode, lines, lexer.split(self._lexer, [text_of(line) for line in lines]))
        return [it for it in encoded if len(set(it.owners)) == len(it.line)]

    def _encode(self, line: Line, words: list[Word]) -> Encoded:
        encoded = Encoded(line, words, [self.vocabulary.ids[START]], [0], [], [], [])
        stretches, at = [], 0
        for owner, request in enumerate(line):
            for segment in request.segments:
                stretches.append((at, at := at + len(segment.text.encode()), owner, segment.span))
            at += 1
        previous = None
        for word in words:
            # The lexer's phrases may straddle a bracket: a word that reaches into a span belongs to it.
            touched = [it for it in stretches if it[0] < word.end and word.start < it[1]] or [previous or stretches[0]]
            stretch = next((it for it in touched if it[3] != OUTSIDE), touched[0])
            _, _, owner, span = stretch
            tag = span if span in (OUTSIDE, None) else f"{'I' if stretch == previous else 'B'}-{span}"
            previous = stretch
            pieces = self.vocabulary.cut(word.text)
            encoded.firsts.append(len(encoded.pieces))
            encoded.owners.append(owner)
            encoded.tags.append(_number(tag, TAGS))
            encoded.pieces += pieces
            encoded.meanings += [self._meanings.get(word.meaning, 0)] * len(pieces)
        return encoded

    def batches(self, lines: Iterable[Encoded], rows: int) -> Iterator[Batch]:
        """Fills rows first-fit. A line too long for a row is a batch by itself."""
        full: list[list[Encoded]] = []
        filling: list[tuple[int, list[Encoded]]] = []
        for line in lines:
            size = len(line.pieces)
            if size > ROW:
                yield self._batch([[line]], size)
                continue
            at = next((at for at, (used, _) in enumerate(filling) if used + size <= ROW), len(filling))
            used, row = filling.pop(at) if at < len(filling) else (0, [])
            filling.insert(at, (used + size, [*row, line]))
            if len(filling) > 8:
                full.append(filling.pop(0)[1])
            if len(full) == rows:
                yield self._batch(full, ROW)
                full = []
        if rest := full + [row for _, row in filling]:
            yield self._batch(rest, ROW)

    def _batch(self, rows: list[list[Encoded]], width: int) -> Batch:
        lines = [line for row in rows for line in row]
        requests = [request for line in lines for request in line.line]
        # For each piece: its id, its meaning, its position, its line and its request.
        cells: list[tuple[int, int, int, int, int]] = []
        firsts: list[int] = []
        starts: list[int] = []
        first_request = 0
        for row in rows:
            for line in row:
                owners = [-1]
                for owner, first, end in zip(
                    line.owners, line.firsts, [*line.firsts[1:], len(line.pieces)], strict=True
                ):
                    owners += [first_request + owner] * (end - first)
                firsts += [len(cells) + first for first in line.firsts]
                starts += [UNKNOWN, *(int(a != b) for a, b in pairwise(line.owners))]
                for at, (piece, meaning, owner) in enumerate(zip(line.pieces, line.meanings, owners, strict=True)):
                    cells.append((piece, meaning, min(at, POSITIONS - 1), first_request, owner))
                first_request += len(line.line)
            cells += [(0, 0, 0, -1, -1)] * (-len(cells) % width)
        pieces, meanings, positions, of_line, of_request = torch.tensor(cells).view(-1, width, 5).unbind(-1)
        targets = {name: [_number(getattr(it, name), values) for it in requests] for name, values in MARKS.items()}
        targets["verdict"] = [_number(it.verdict, VERDICTS) for it in requests]
        targets["answer"] = [UNKNOWN if it.answer is None else it.answer for it in requests]
        targets["tag"] = [tag for line in lines for tag in line.tags]
        targets["start"] = starts
        return Batch(
            lines,
            pieces,
            meanings,
            positions,
            attention=of_line[:, None, :, None] == of_line[:, None, None, :],
            firsts=torch.tensor(firsts),
            owners=of_request.flatten()[firsts],
            pools=torch.arange(len(requests))[:, None] == of_request.reshape(1, -1),
            labels=self._label_mask([it.labels for it in requests]),
            unordered=self._label_mask([it.unordered for it in requests]),
            targets={name: torch.tensor(values) for name, values in targets.items()},
        )

    def _label_mask(self, sets: list[frozenset[str]]) -> Tensor:
        width = len(self._labels)
        mask = torch.zeros(len(sets) * width, dtype=torch.bool)
        mask[[row * width + self._labels[label] for row, labels in enumerate(sets) for label in labels]] = True
        return mask.view(-1, width)


def _number(value: str | None, values: Sequence[str]) -> int:
    return UNKNOWN if value is None else values.index(value)
