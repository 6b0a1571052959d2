"""A labelled line. Wherever a value may be None, None means that the data doesn't say, and nothing is learnt."""

from dataclasses import dataclass

# The first of each is what an unmarked line means.
SIDES = ("none", "me", "bot", "white", "black", "both")
FORMS = ("open", "yn", "count", "claim", "since")
POLARITIES = ("plain", "not")
STANCES = ("order", "question", "denial", "report", "later", "story")
VERDICTS = ("neither", "yes", "no")
MARKS = {"side": SIDES, "form": FORMS, "polarity": POLARITIES, "stance": STANCES}

OUTSIDE = "-"
SPANS = "soxmiwban"
TAGS = (OUTSIDE, *(f"{place}-{span}" for span in SPANS for place in "BI"))


@dataclass(frozen=True)
class Segment:
    text: str
    span: str | None = OUTSIDE


@dataclass(frozen=True)
class Request:
    #: Any one of these is right.
    labels: frozenset[str]
    #: These are right too, provided that the stance is not an order.
    unordered: frozenset[str] = frozenset()
    segments: tuple[Segment, ...] = ()
    side: str | None = None
    form: str | None = None
    polarity: str | None = None
    stance: str | None = None
    answer: int | None = None
    verdict: str | None = None
    #: The stream's number for the written line that this was drawn from.
    origin: int | None = None

    @property
    def text(self) -> str:
        return "".join(segment.text for segment in self.segments)

    def is_only(self, *prefixes: str) -> bool:
        return all(label.startswith(prefixes) for label in self.labels)


Line = tuple[Request, ...]


def text_of(line: Line) -> str:
    return " ".join(request.text for request in line)


def is_talk(label: str) -> bool:
    return label.startswith("chat.") or label == "beyond"


def has_stance(label: str) -> bool:
    """Questions and small talk order nothing, so the stance is left free to mean "if this is a move or a command"."""
    questions = ("ask.", "again.", "lesson.ask", "lesson.values", "lesson.notation")
    return not is_talk(label) and not label.startswith(questions)
