"""Prints how the model does on the sealed lines."""

import torch
from torch import Tensor

from .batches import UNKNOWN
from .lines import MARKS, is_talk
from .predictions import Predictions, likeliest_tags

CONFIDENCES = (0.5, 0.7, 0.9)


def _share(which: Tensor) -> str:
    return f"{which.float().mean():.1%}" if len(which) else "none"


def _counted(which: Tensor) -> str:
    return f"{_share(which)} of {len(which)}"


def _by_confidence(name: str, right: Tensor, confidence: Tensor) -> None:
    levels = (
        f"at {it}: {_share(confidence >= it)} answered, {_share(right[confidence >= it])} right" for it in CONFIDENCES
    )
    print(f"  {name}: {_counted(right)}; {'; '.join(levels)}")


def labels(found: Predictions) -> None:
    confidence, best = found.logits["label"].softmax(-1).max(-1, keepdim=True)
    is_unordered = found.logits["stance"].argmax(-1, keepdim=True) != 0
    right = found.labels.gather(1, best) | found.unordered.gather(1, best) & is_unordered
    _by_confidence("label", right.flatten(), confidence.flatten())


def moves(found: Predictions, names: list[str]) -> None:
    chance = found.logits["label"].softmax(-1)[:, names.index("move")] * found.logits["stance"].softmax(-1)[:, 0]
    meant = torch.tensor([it.labels == {"move"} and it.stance == "order" for it in found.requests])
    levels = (
        f"at {it}: {_share(chance[meant] >= it)} of moves, {int((chance[~meant] >= it).sum())} others"
        for it in CONFIDENCES
    )
    print(
        f"  taken as an ordered move, of {int(meant.sum())} moves and {int((~meant).sum())} others: {'; '.join(levels)}"
    )


def marks(found: Predictions) -> None:
    for name in MARKS:
        target = found.targets[name]
        right = found.logits[name].argmax(-1) == target
        print(f"  {name}: {_counted(right[target != UNKNOWN])}; where marked, {_counted(right[target > 0])}")


def spans(found: Predictions) -> None:
    wanted = found.targets["tag"].split(found.word_counts)
    given = map(likeliest_tags, found.logits["tag"].split(found.word_counts))
    exact = torch.tensor([tags == target.tolist() for tags, target in zip(given, wanted, strict=True)])
    has_spans = torch.tensor([bool(target.any()) for target in wanted])
    print(f"  every span exact: {_counted(exact)}; where there are any, {_counted(exact[has_spans])}")


def splits(found: Predictions) -> None:
    target = found.targets["start"]
    right = (found.logits["start"].argmax(-1) == target) | (target == UNKNOWN)
    exact = torch.stack([it.all() for it in right.split([len(line.words) for line in found.lines])])
    several = torch.tensor([len(line.line) > 1 for line in found.lines])
    print(f"  left whole: {_counted(exact[~several])}; split exactly: {_counted(exact[several])}")


def answers(found: Predictions) -> None:
    confidence, best = found.logits["answer"].softmax(-1).max(-1)
    right = best == found.targets["answer"]
    _by_confidence("answer", right, confidence)
    sureness, verdict = found.logits["verdict"].softmax(-1).max(-1)
    wanted = found.targets["verdict"]
    for level in CONFIDENCES:
        said = (verdict != 0) & (sureness >= level) & (confidence >= level)
        is_reversed = (verdict != wanted) & (wanted != 0)
        print(
            f"  yes or no, with answer and verdict at {level}: given to {_counted(said[wanted != 0])},"
            f" {_share((verdict == wanted)[said])} right, {_share(is_reversed[said])} reversed"
        )


def off_topic(found: Predictions, names: list[str]) -> None:
    confidence, best = found.logits["label"].softmax(-1).max(-1)
    is_chess = ~torch.tensor([is_talk(name) for name in names])[best]
    levels = (f"at {it}: {_share(is_chess & (confidence >= it))}" for it in CONFIDENCES)
    print(f"  given a chess label: {_counted(is_chess)}; {'; '.join(levels)}")


def report(source: str, found: Predictions, names: list[str]) -> None:
    print(f"Sealed {source}")
    if source == "off-topic":
        off_topic(found, names)
        return
    labels(found)
    splits(found)
    if source == "questions":
        answers(found)
        return
    moves(found, names)
    if source == "sentences":
        spans(found)
        marks(found)
