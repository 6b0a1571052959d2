"""Makes new lines out of written ones: a place added to a question, chatter around a request, two requests joined."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from .lines import OUTSIDE, Line, Request, Segment, is_talk
from .noise import OPENS_QUESTION, append, needs_question_mark, without_final_mark
from .sources import TRAINING, read_yaml
from .templates import expand, split_spans


def _asks(names: str) -> frozenset[str]:
    return frozenset(f"ask.{name}" for name in names.split())


#: These are about a move already made: they name their own place, and a side that a new place would contradict.
LOOKS_BACK = _asks("moved mistakes missed change fate cost forced difficulty habit accuracy") | _asks(
    "played judge judge_best purpose why_not worst_move best_played theory weakened result"
)
#: Put in the past, these would become another label.
LOOKS_AHEAD = _asks("try try_best try_wins hint")
#: After a move, these would ask about it rather than let it be played.
ABOUT_A_MOVE = LOOKS_BACK | LOOKS_AHEAD | _asks("moves check checkmate stalemate best trade breaks captures exchange")
#: A move is an order after one of these. After a question it would be part of the question.
BEFORE_A_MOVE = ("undo", "new_game", "side.pick", "level.", "setting.", "board.", "save", "view.return", "persona.")
CHATTER = tuple(
    f"chat.{kind}"
    for kind in ("greeting", "compliment", "insult", "boast", "frustration", "thanks", "apology", "laughter", "other")
)
NAMES_A_TIME = re.compile(
    r"\b(?:now|here|currently|yet|still|this|after|before|if|when|ago|was|were|did|just|so far|moment|next)\b", re.I
)
NAMES_CHESS = re.compile(
    r"[a-h][1-8]|\b(?:pawn|knight|bishop|rook|queen|king|castl|resign|draw|undo|quit|mov|tak)", re.I
)
NOTATION = re.compile(r"[KQRBN]?[a-h]?x?[a-h][1-8][+#]?")
PIECES = ("knight", "bishop", "rook", "queen")
PAST = {"is": "was", "are": "were", "am": "was", "can": "could", "do": "did", "does": "did", "has": "had"}


def is_chatter(request: Request) -> bool:
    """Talk that can stand beside any request without changing what is wanted."""
    text = request.text
    is_idle = any(label in CHATTER for label in request.labels) and all(map(is_talk, request.labels))
    asks = "?" in text or OPENS_QUESTION.match(text) or re.match(r"(?:tell|give|help|write|find|recommend) ", text)
    return is_idle and not request.unordered and not asks and not NAMES_CHESS.search(text)


def is_joinable(request: Request) -> bool:
    leans_on_the_last = any(it.startswith(("again.", "line.", "revert")) or is_talk(it) for it in request.labels)
    return not leans_on_the_last and request.stance in ("order", None) and request.text.count(" ") < 11


class Composer:
    def __init__(self, chatter: Sequence[str], rng: Random) -> None:
        self._frames = read_yaml(TRAINING / "frames.yaml")
        self._chatter = chatter
        self._rng = rng

    def frame(self, name: str) -> str:
        return expand(f"{{{name}}}", self._frames, self._rng)

    def vary(self, request: Request) -> Request:
        """Other pieces and other ways to name a move, where the label can't depend on them."""
        if not request.is_only("ask.", "line.", "again.", "view.") or re.search("bishop|colour", min(request.labels)):
            return request
        swaps = dict(zip(PIECES, self._rng.sample(PIECES, len(PIECES)), strict=True))

        def varied(segment: Segment) -> Segment:
            if segment.span in (OUTSIDE, None):
                return segment
            if segment.span in ("m", "i") and NOTATION.fullmatch(segment.text):
                return Segment(self.frame("move"), segment.span)
            return Segment(
                re.sub(r"\b(knight|bishop|rook|queen)(?=s?\b)", lambda it: swaps[it[0]], segment.text), segment.span
            )

        return replace(request, segments=tuple(map(varied, request.segments)))

    def place(self, request: Request) -> Request:
        """Moves a question of the board to the past, or to the end of a supposed line."""
        is_placed = NAMES_A_TIME.search(request.text) or any(it.span in ("w", "b", "a", "i") for it in request.segments)
        if (
            is_placed
            or not request.is_only("ask.")
            or request.labels & LOOKS_BACK
            or request.form == "since"
            or re.search(r"[.?!*] ", request.text)
        ):
            return request
        if request.labels & LOOKS_AHEAD or self._rng.random() < 0.45:
            front, back = "supposed_before", "supposed_after"
        elif self._rng.random() < 0.15:
            front = back = "pointer"
        else:
            front = back = "past"
            request = self._in_the_past(request)
        if self._rng.random() < 0.55:
            opening = split_spans(self.frame(front) + self._rng.choice([", ", ", ", " "]))
            return replace(request, segments=opening + request.segments)
        closing = split_spans(" " + self.frame(back) + "?" * request.text.endswith("?"))
        return replace(request, segments=without_final_mark(request).segments + closing)

    def _in_the_past(self, request: Request) -> Request:
        if self._rng.random() < 0.25:
            return request
        verb = re.compile(rf"\b(?:{'|'.join(PAST)})\b(?!')", re.I)
        first, *rest = request.segments
        text = re.sub(r"\b(what|who|where|how)'s", r"\1 is", first.text, flags=re.I)
        text = verb.sub(lambda it: PAST[it[0].lower()], text, count=1)
        return replace(request, segments=(Segment(text, first.span), *rest))

    def wrap(self, request: Request) -> Request:
        """Chatter belongs to the request beside it."""
        rng = self._rng
        if rng.random() < 0.55:
            before, after = self.frame("idle_before"), self.frame("idle_after")
        elif all(map(is_talk, request.labels)) and "chat.musing" not in request.labels:
            return request
        elif rng.random() < 0.3:
            before = after = f"*{self.frame('gesture')}*"
        elif request.labels == {"move"} and request.stance == "order" and rng.random() < 0.1:
            return request if "*" in request.text else self._acted(request)
        else:
            before, after = (rng.choice(self._chatter).rstrip(".!") for _ in range(2))
            before += rng.choice(["", "", "", ", anyway", ". so", ". ok"])
        if rng.random() < 0.65:
            joint = " " if before.endswith("*") else rng.choice([", ", ", ", ". ", "! ", " ", " "])
            return replace(request, segments=(Segment(before + joint), *request.segments))
        joint = " " if request.text[-1:] in "?.!*" else rng.choice([", ", ", ", ". ", " "])
        return append(request, joint + after)

    @staticmethod
    def _acted(request: Request) -> Request:
        return replace(request, segments=(Segment("*"), *request.segments, Segment("*")))

    def join(self, requests: Sequence[Request]) -> Line:
        """As many of the requests as can follow one another without changing their sense."""
        line = [requests[0]]
        for request in requests[1:]:
            last = line[-1]
            if any(request.labels & it.labels and not it.is_only("ask.") for it in line):
                continue
            if "move" in request.labels and not last.is_only(*BEFORE_A_MOVE):
                continue
            if "move" in last.labels and request.labels & (ABOUT_A_MOVE | {"undo"}):
                continue
            both_ask = last.is_only("ask.", "lesson.ask") and request.is_only("ask.", "lesson.ask")
            word = self.frame("between_questions" if both_ask else "between")
            if not needs_question_mark(last):
                last = without_final_mark(last)
                stop = "?" if OPENS_QUESTION.match(last.text) else "."
                line[-1] = append(last, self._rng.choice(["", "", ",", stop] if word else ["", ",", ",", stop, stop]))
            line.append(replace(request, segments=(Segment(f"{word} "), *request.segments)) if word else request)
        return tuple(line)
