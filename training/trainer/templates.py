"""A written line, with its alternatives, fillers and span brackets, and the sentences drawn from it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from .lines import OUTSIDE, SPANS, Line, Request, Segment, text_of

Fillers = Mapping[str, Sequence[str]]

CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)|\{(\w+)\}")
SPAN = re.compile(rf"\[([{SPANS}]) ([^\[\]]*)\]")


def expand(text: str, fillers: Fillers, rng: Random) -> str:
    def choose(group: re.Match[str]) -> str:
        if group[2] and group[2] not in fillers:
            raise ValueError(f"no filler is called {group[2]!r}")
        return str(rng.choice(fillers[group[2]] if group[2] else group[1].split("|")))

    changes = 1
    while changes:
        text, changes = CHOICE.subn(choose, text)
    return " ".join(text.split())


def split_spans(text: str) -> tuple[Segment, ...]:
    parts = SPAN.split(text)
    segments = [Segment(parts[0])]
    for span, inside, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        segments += [Segment(inside, span), Segment(after)]
    if any(bracket in segment.text for segment in segments for bracket in "[]"):
        raise ValueError("a bracket is nested, unclosed or of no known kind")
    return tuple(segment for segment in segments if segment.text)


def plain(text: str) -> str:
    """What two spellings of one sentence have in common."""
    return " ".join(re.findall(r"\w+", text.lower().replace("'", "").replace("\u2019", "")))


@dataclass(frozen=True)
class Template:
    #: Each request holds its written text as one segment.
    written: Line
    fillers: Fillers
    has_brackets: bool = False

    @property
    def choices(self) -> int:
        return len(CHOICE.findall(text_of(self.written)))

    def draw(self, rng: Random) -> Line:
        return tuple(self._draw_request(request, rng) for request in self.written)

    def _draw_request(self, request: Request, rng: Random) -> Request:
        text = expand(request.text, self.fillers, rng)
        if self.has_brackets:
            return replace(request, segments=split_spans(text))
        return replace(request, segments=(Segment(text, request.segments[0].span),))


def written(request: Request, text: str, span: str | None = OUTSIDE) -> Request:
    return replace(request, segments=(Segment(text.strip(), span),))
