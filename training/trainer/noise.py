"""The accidents of typing and dictation, which change no label."""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random

from .lines import OUTSIDE, Request, Segment

OPENS_QUESTION = re.compile(
    r"\W*(?:(?:so|and|but|ok|hey|um|well)\W+)?"
    r"(?:wh(?:at|o|ich|ere|en|y|ose)|how|is|are|am|was|were|does|did|do (?:i|you|we)|can|could|should|would|may|shall"
    r"|will (?:i|you|it)|has|have (?:i|you|we))\b",
    re.IGNORECASE,
)
KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
SPOKEN_FILES = dict(zip("abcdefgh", ("a", "bee", "see", "dee", "e", "f", "gee", "h"), strict=True))
SPOKEN_RANKS = dict(zip("12345678", ("one", "two", "three", "for", "five", "six", "seven", "ate"), strict=True))
MISHEARD = {
    **{"knight": "night", "pawn": "porn", "rook": "brook", "to": "too", "your": "you're", "piece": "peace"},
    **{"pieces": "peaces", "check": "cheque", "mate": "made", "there": "their", "which": "witch", "right": "write"},
}
TEXTED = {"you": "u", "your": "ur", "are": "r", "why": "y", "please": "pls", "what": "wat", "with": "w/", "the": "da"}


def rewrite(request: Request, change: Callable[[str], str]) -> Request:
    return replace(request, segments=tuple(Segment(change(it.text), it.span) for it in request.segments))


def append(request: Request, text: str) -> Request:
    return replace(request, segments=(*request.segments, Segment(text)))


def without_final_mark(request: Request) -> Request:
    *rest, last = request.segments
    return replace(request, segments=(*rest, Segment(last.text.rstrip("?.! "), last.span)))


def needs_question_mark(request: Request) -> bool:
    """Without its mark, "Nf3?" would be an order."""
    return request.text.endswith("?") and not OPENS_QUESTION.match(request.text)


def repunctuate(request: Request, rng: Random) -> Request:
    """Some sources have no punctuation at all, which must not become a clue to their labels."""
    text = request.text
    if text[-1:] in "?.!":
        if rng.random() < 0.3 and not needs_question_mark(request):
            return rewrite(without_final_mark(request), lambda it: it.replace(",", ""))
        return request
    if text[-1:] in '*)"':
        return request
    asks = request.is_only("ask.", "lesson.ask", "again.", "line.next") and request.form != "claim"
    if OPENS_QUESTION.match(text) or asks:
        return append(request, "?") if rng.random() < 0.5 else request
    return append(request, rng.choice("..!")) if rng.random() < 0.3 else request


def add_comma(request: Request, rng: Random) -> Request:
    """At a word that often begins a clause, so that a comma alone doesn't mean a new request."""
    joint = re.compile(r"(?<=\w) (?=(?:but|so|and|then|because|please|i|if|though|dear|mate)\b)")
    segments = (
        Segment(joint.sub(lambda _: rng.choice([", ", " "]), it.text), it.span) if it.span in (OUTSIDE, None) else it
        for it in request.segments
    )
    return replace(request, segments=tuple(segments))


def mistype(request: Request, rng: Random) -> Request:
    def slip(found: re.Match[str]) -> str:
        word = found[0]
        if rng.random() > 0.25:
            return word
        at = rng.randrange(1, len(word) - 1)
        row = next(keys for keys in KEYS if word[at] in keys)
        near = row[max(row.index(word[at]) - 1, 0) : row.index(word[at]) + 2]
        middle = rng.choice([word[at + 1], word[at + 1] + word[at], word[at] + word[at : at + 2]])
        return word[:at] + rng.choice([middle, middle, rng.choice(near) + word[at + 1]]) + word[at + 2 :]

    return rewrite(request, lambda text: re.sub(r"\b[a-z]{4,}\b", slip, text))


def dictate(request: Request, rng: Random) -> Request:
    def say(text: str) -> str:
        text = re.sub(r"\b([a-h])([1-8])\b", lambda it: f"{SPOKEN_FILES[it[1]]} {SPOKEN_RANKS[it[2]]}", text)
        return _swap_words(text, MISHEARD, rng)

    return rewrite(request, say)


def abbreviate(request: Request, rng: Random) -> Request:
    return rewrite(request, lambda text: _swap_words(text, TEXTED, rng).replace("'", ""))


def _swap_words(text: str, swaps: dict[str, str], rng: Random) -> str:
    return re.sub(r"[a-z']+", lambda it: swaps.get(it[0], it[0]) if rng.random() < 0.6 else it[0], text)


def roughen(request: Request, rng: Random) -> Request:
    for chance, accident in ((0.3, add_comma), (0.1, mistype), (0.03, dictate), (0.04, abbreviate)):
        if rng.random() < chance:
            request = accident(request, rng)
    return request
