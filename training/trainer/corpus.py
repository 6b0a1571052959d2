"""All the sources, each divided into lines to learn from, lines to calibrate on, and sealed lines for the figures."""

import zlib
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from . import sources
from .lines import Line, text_of
from .sources import TRAINING, Answer, Scheme
from .templates import Template, plain

SEALED_SHARE = 0.05
CALIBRATION_SHARE = 0.03
SEALED_OFF_TOPIC = 400


@dataclass
class Corpus:
    scheme: Scheme
    answers: list[Answer]
    training: dict[str, list[Template]] = field(default_factory=dict)
    calibration: list[Line] = field(default_factory=list)
    sealed: dict[str, list[Line]] = field(default_factory=dict)
    #: No template's draw may be one of these.
    held_out: set[str] = field(default_factory=set)

    def add(self, name: str, templates: list[Template], sealed: float, calibration: float) -> None:
        """Divides by a hash of the words, so that a line stays sealed however the files grow."""
        self.training[name] = []
        for template in templates:
            line = template.draw(Random(0))
            lot = 1.0 if template.choices else _lot(line)
            if lot >= sealed + calibration:
                self.training[name].append(template)
            else:
                (self.sealed.setdefault(name, []) if lot < sealed else self.calibration).append(line)


def _lot(line: Line) -> float:
    return zlib.crc32(plain(text_of(line)).encode()) / 2**32


def load(off_topic: Path | None) -> Corpus:
    sentences = sources.read_sentences()
    scheme = Scheme(sentences)
    corpus = Corpus(scheme, sources.read_answers())
    rounds = {TRAINING / "untagged/rounds.yaml"}
    natural = set(TRAINING.glob("untagged/*.yaml")) - rounds

    corpus.add("sentences", sentences, SEALED_SHARE, CALIBRATION_SHARE)
    corpus.add("questions", list(sources.read_questions(corpus.answers, scheme)), SEALED_SHARE, CALIBRATION_SHARE)
    corpus.add("untagged", sources.read_untagged(natural, scheme, {}), 0, 0)
    corpus.add("templates", sources.read_untagged_templates(scheme), 0, 0)
    corpus.add("rounds", sources.read_untagged(rounds, scheme, {}), 0, CALIBRATION_SHARE)
    if off_topic:
        lines = sources.read_off_topic(off_topic, scheme)
        first_kept = sorted(_lot(it.written) for it in lines)[min(SEALED_OFF_TOPIC, len(lines) - 1)]
        corpus.add("off-topic", lines, first_kept, 0.01)

    # The same words may stand in another source. The sealed rounds are whole samples of use, "e4" and all, and stay so.
    unseen = {plain(text_of(line)) for lines in (corpus.calibration, *corpus.sealed.values()) for line in lines}
    unseen = {text for text in unseen if text.count(" ") >= 2}
    for name, templates in corpus.training.items():
        corpus.training[name] = [it for it in templates if plain(text_of(it.written)) not in unseen]
    corpus.held_out = unseen | set(map(plain, (TRAINING / "held_out.txt").read_text(encoding="utf-8").splitlines()))
    corpus.sealed["rounds"] = [it.written for it in sources.read_untagged(TRAINING.glob("sealed/*.yaml"), scheme, {})]
    return corpus
