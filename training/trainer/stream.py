"""The endless mixture of lines that the model learns from."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from .compose import Composer, is_chatter, is_joinable
from .corpus import Corpus
from .lines import Line, Request, text_of
from .noise import repunctuate, rewrite, roughen
from .templates import plain

#: The share of lines drawn from each source. The tagged sentences are few, and the only ones that teach every head.
SHARES = {
    "sentences": 35,
    "questions": 22,
    "untagged": 18,
    "templates": 3,
    "rounds": 14,
    "off-topic": 5,
    "joined": 6,
}
#: Of these shares, the parts of a joined line.
JOINED = {"sentences": 5, "untagged": 3, "rounds": 3}
#: A line that the model got wrong is drawn again soon, but only so often, since its label may be what is wrong.
MOST_REPEATS = 4
REPEATED_SHARE = 0.35
#: A line with many alternatives is dealt up to this often.
MOST_COPIES = 4
#: The tagged sentences of a rare label are dealt until it has this many.
FEWEST_OF_A_LABEL = 120


class Stream:
    def __init__(self, corpus: Corpus, rng: Random) -> None:
        self._rng = rng
        self._held_out = corpus.held_out
        self._scheme = corpus.scheme
        self._written = [(name, it) for name, templates in corpus.training.items() for it in templates]
        self._missed: deque[int] = deque()
        self._repeats: Counter[int] = Counter()
        self._decks = {name: self._deal(name) for name in corpus.training}
        # Joined lines have decks of their own, so that no line misses its turn by being unfit to join.
        self._parts = {name: self._deal(name) for name in JOINED}
        drawn = [it.draw(rng)[0] for name in JOINED for it in corpus.training[name] if len(it.written) == 1]
        self._composer = Composer([request.text for request in drawn if is_chatter(request)], rng)
        self._words = sorted({word for request in drawn for word in request.text.split() if word.isalpha()})

    def take(self, count: int) -> list[Line]:
        names = [name for name in SHARES if name in self._decks or name == "joined"]
        repeated = [self._missed.popleft() for _ in range(min(len(self._missed), int(REPEATED_SHARE * count)))]
        sources = self._rng.choices(names, [SHARES[it] for it in names], k=count - len(repeated))
        lines = [self._dressed(line, self._written[it][0]) for it in repeated if (line := self._draw(it))]
        lines += [self._dressed(self._next(source), source) for source in sources]
        self._rng.shuffle(lines)
        return lines

    def repeat(self, missed: Iterable[Request]) -> None:
        for origin in dict.fromkeys(request.origin for request in missed):
            if origin is not None and self._repeats[origin] < MOST_REPEATS:
                self._repeats[origin] += 1
                self._missed.append(origin)

    def _deal(self, source: str) -> Iterator[Line]:
        """Every line once, or a few times if it has alternatives, before any is repeated."""
        numbered = ((at, it) for at, (name, it) in enumerate(self._written) if name == source)
        dealt = [
            (at, it.written[0].labels) for at, it in numbered for _ in range(min(1 + it.choices // 2, MOST_COPIES))
        ]
        sizes = Counter(labels for _, labels in dealt)
        fewest = FEWEST_OF_A_LABEL if source == "sentences" else 1
        deck = [at for at, labels in dealt for _ in range(max(1, round(fewest / sizes[labels])))]
        while True:
            self._rng.shuffle(deck)
            yield from filter(None, map(self._draw, deck))

    def _draw(self, origin: int) -> Line | None:
        _, template = self._written[origin]
        line = template.draw(self._rng)
        is_held_out = template.choices and plain(text_of(line)) in self._held_out
        if is_held_out or not all(request.text for request in line):
            return None
        return tuple(replace(request, origin=origin) for request in line)

    def _next(self, source: str) -> Line:
        if source == "joined":
            return self._composer.join([self._part() for _ in range(self._rng.choice([2, 2, 2, 3]))])
        return next(self._decks[source])

    def _dressed(self, line: Line, source: str) -> Line:
        if len(line) == 1:
            line = (self._composed(line[0], source),)
        return tuple(roughen(self._scheme.without_idle_tags(request), self._rng) for request in line)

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
