"""The endless mixture of lines that the model learns from."""

import re
from collections.abc import Iterator
from random import Random

from .compose import Composer, is_chatter, is_joinable
from .corpus import Corpus
from .lines import Line, Request, text_of
from .noise import repunctuate, rewrite, roughen
from .templates import Template, plain

#: The share of lines drawn from each source. The tagged sentences are few, and the only ones that teach every head.
SHARES = {
    "sentences": 34,
    "questions": 25,
    "untagged": 16,
    "templates": 3,
    "rounds": 12,
    "off-topic": 4,
    "joined": 6,
}
#: Of these shares, the parts of a joined line.
JOINED = {"sentences": 5, "untagged": 3, "rounds": 3}


class Stream:
    def __init__(self, corpus: Corpus, rng: Random) -> None:
        self._rng = rng
        self._held_out = corpus.held_out
        self._decks = {name: self._deal(templates) for name, templates in corpus.training.items()}
        # Joined lines have decks of their own, so that no line misses its turn by being unfit to join.
        self._parts = {name: self._deal(corpus.training[name]) for name in JOINED}
        drawn = [it.draw(rng)[0] for name in JOINED for it in corpus.training[name] if len(it.written) == 1]
        self._composer = Composer([request.text for request in drawn if is_chatter(request)], rng)
        self._words = sorted({word for request in drawn for word in request.text.split() if word.isalpha()})

    def take(self, count: int) -> list[Line]:
        names = [name for name in SHARES if name in self._decks or name == "joined"]
        return [self._line(name) for name in self._rng.choices(names, [SHARES[it] for it in names], k=count)]

    def _deal(self, templates: list[Template]) -> Iterator[Line]:
        """Every line once, or a few times if it has alternatives, before any is repeated."""
        deck = [it for it in templates for _ in range(min(1 + it.choices // 2, 3))]
        while True:
            self._rng.shuffle(deck)
            for template in deck:
                line = template.draw(self._rng)
                is_held_out = template.choices and plain(text_of(line)) in self._held_out
                if not is_held_out and all(request.text for request in line):
                    yield line

    def _line(self, source: str) -> Line:
        rng = self._rng
        if source == "joined":
            line = self._composer.join([self._part() for _ in range(rng.choice([2, 2, 2, 3]))])
        else:
            line = next(self._decks[source])
        if len(line) == 1:
            line = (self._composed(line[0], source),)
        return tuple(roughen(request, rng) for request in line)

    def _part(self) -> Request:
        while True:
            line = next(self._parts[self._rng.choices(list(JOINED), list(JOINED.values()))[0]])
            if len(line) == 1 and is_joinable(line[0]) and "_" not in line[0].text:
                return self._composer.place(line[0]) if self._rng.random() < 0.1 else line[0]

    def _composed(self, request: Request, source: str) -> Request:
        rng, composer = self._rng, self._composer
        if source in ("untagged", "templates"):
            request = rewrite(request, lambda text: re.sub(r"\b_\b", lambda _: rng.choice(self._words), text))
        if rng.random() < 0.35:
            request = composer.vary(request)
        if rng.random() < (0.45 if source == "sentences" else 0.15):
            request = composer.place(request)
        request = repunctuate(request, rng)
        if rng.random() < (0.08 if source == "questions" else 0.2):
            request = composer.wrap(request)
        return request
