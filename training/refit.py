"""Fits the language model, writes its weights and prints its figures."""

import argparse
import time
from dataclasses import fields
from pathlib import Path
from random import Random

import torch

from trainer import corpus as corpora
from trainer import export, figures, keywords, leanings, lexer, pretrained, vocabulary
from trainer.batches import ROW, Classes, Encoded, Encoder
from trainer.calibration import calibrate
from trainer.corpus import Corpus
from trainer.fit import fit
from trainer.leanings import Lexical
from trainer.lines import text_of
from trainer.network import Network, Shape
from trainer.predictions import predict
from trainer.sources import TRAINING
from trainer.stream import Stream

WEIGHTS = TRAINING.parent / "src/language/model/weights.safetensors"
PROBES_PER_SOURCE = 16
#: Questions of each answer that its prototype starts from.
PROTOTYPE_QUESTIONS = 6


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--off-topic", type=Path, metavar="FILE", help="CLINC150's lines; see README.md")
    parser.add_argument("--minutes", type=float, default=22, help="how long to descend for (default: %(default)s)")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--start-from", type=Path, default=WEIGHTS, metavar="FILE", help="default: today's weights")
    parser.add_argument("--afresh", action="store_true", help="start from MiniLM alone, as a new shape must")
    parser.add_argument("--lexer", type=Path, metavar="FILE", help="a built `words` example, to save building it")
    parser.add_argument("--seed", type=int, default=1)
    for size in fields(Shape):
        parser.add_argument(f"--{size.name.replace('_', '-')}", type=int, default=size.default, metavar="N")
    return parser.parse_args()


def find_classes(corpus: Corpus, stream: Stream, lexer_path: Path, shape: Shape, rng: Random) -> Classes:
    lines = [it.draw(rng) for templates in corpus.training.values() for it in templates] + stream.take(3000)
    words = [word for line in lexer.split(lexer_path, list(map(text_of, lines))) for word in line]
    return Classes(
        pieces=vocabulary.prune(pretrained.vocabulary(), (word.text for word in words), shape.vocabulary).pieces,
        meanings=["", *sorted({word.meaning for word in words})],
        labels=corpus.scheme.labels,
        answers=[f"{it.topic}\t{it.place}\t{it.say[:24]}" for it in corpus.answers],
    )


def start(network: Network, encoder: Encoder, stream: Stream, questions: list[Encoded], earlier: Path | None) -> None:
    sample = (line for line in encoder.encode(stream.take(1000)) if len(line.pieces) <= ROW)
    pretrained.load_encoder(network, encoder.classes, next(encoder.batches(sample, rows=160)))
    known = pretrained.load_fitted(network, encoder.classes, earlier) if earlier else set()
    by_answer: dict[int | None, list[Encoded]] = {}
    for question in questions:
        by_answer.setdefault(question.line[0].answer, []).append(question)
    chosen = [it for answer, of in by_answer.items() if answer not in known for it in of[:PROTOTYPE_QUESTIONS]]
    if chosen:
        pretrained.place_answers(network, list(encoder.batches(chosen, rows=16)), keep_projection=bool(earlier))


def finish(network: Network, words: Lexical, encoder: Encoder, corpus: Corpus, path: Path) -> None:
    """Calibrates, rounds and writes the model, and prints its figures."""
    held_out = predict(network, words, encoder, encoder.encode(corpus.calibration))
    scales = calibrate(network, words, held_out, encoder.classes.labels)
    tensors = export.quantise(network, words)
    probes = [
        it for lines in corpus.sealed.values() for it in lines[:: len(lines) // PROBES_PER_SOURCE + 1] if len(it) == 1
    ]
    export.write(
        path, tensors, encoder.classes, export.probes(predict(network, words, encoder, encoder.encode(probes)))
    )
    print(f"Wrote {path}, {path.stat().st_size / 1e6:.1f} MB", flush=True)
    print("Scales:", ", ".join(f"{name} {scale:.2f}" for name, scale in scales.items()))
    for source, lines in corpus.sealed.items():
        figures.report(source, predict(network, words, encoder, encoder.encode(lines)), encoder.classes.labels)


def main() -> None:
    began, given = time.monotonic(), options()
    shape = Shape(**{size.name: getattr(given, size.name) for size in fields(Shape)})
    rng = Random(given.seed)
    torch.manual_seed(given.seed)
    torch.set_flush_denormal(True)

    corpus = corpora.load(given.off_topic)
    print("Lines:", ", ".join(f"{len(templates)} {source}" for source, templates in corpus.training.items()))
    print("Fewest tagged sentences:", ", ".join(f"{label} {count}" for count, label in corpus.scheme.rarest(12)))
    lexer_path = given.lexer or lexer.build()
    stream = Stream(corpus, rng)
    encoder = Encoder(find_classes(corpus, stream, lexer_path, shape, rng), lexer_path)
    questions = encoder.encode([it.draw(rng) for it in corpus.training["questions"]])
    rng.shuffle(questions)
    drawn = [it.draw(rng) for it in corpus.training["questions"] for _ in range(min(it.choices, 3))]
    asked, count = questions + encoder.encode(drawn), len(corpus.answers)
    words = Lexical(keywords.choose(questions, count, shape.keywords), leanings.fit(asked, count, shape.leanings))
    network = Network(shape, encoder.classes).eval()
    start(network, encoder, stream, questions, None if given.afresh else given.start_from)
    print(f"Ready after {time.monotonic() - began:.0f} s", flush=True)
    fit(network, stream, encoder, given.minutes)
    finish(network, words, encoder, corpus, given.out)
    print(f"Done in {(time.monotonic() - began) / 60:.1f} minutes")


if __name__ == "__main__":
    main()
