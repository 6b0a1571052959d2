"""Reads each kind of training file into templates. `../README.md` describes the formats."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from .lines import MARKS, OUTSIDE, Request, Segment, has_stance
from .templates import Fillers, Template, written

TRAINING = Path(__file__).resolve().parent.parent
LESSONS = TRAINING.parent / "src/knowledge/lessons"
FILLERS = TRAINING / "fillers.yaml"


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def read_sentences() -> list[Template]:
    """The fully tagged lines. Every malformed one is named at once."""
    fillers = read_yaml(FILLERS)
    templates, faults, rng = [], [], Random(0)
    for path in sorted(TRAINING.glob("sentences/*.txt")):
        for number, text in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if not text.strip() or text.lstrip().startswith("#"):
                continue
            try:
                template = Template(tuple(map(_marked, text.split(" || "))), fillers, has_brackets=True)
                for _ in range(1 + 20 * template.choices):
                    template.draw(rng)
                templates.append(template)
            except ValueError as fault:
                faults.append(f"{path}:{number}: {fault}")
    if faults:
        raise SystemExit("\n".join(faults))
    return templates


def _marked(text: str) -> Request:
    head, _, words = text.partition(":")
    if not head.strip() or not words.strip():
        raise ValueError("a request is a label, a colon and some words")
    label, *marks = head.split()
    if unknown := set(marks).difference(*MARKS.values()):
        raise ValueError(f"no such mark: {' '.join(unknown)}")
    given: dict[str, Any] = {name: next((it for it in marks if it in of), of[0]) for name, of in MARKS.items()}
    if given["stance"] == "order" and not has_stance(label):
        given["stance"] = None
    return written(Request(frozenset([label]), **given), words)


class Scheme:
    """What the tagged lines show of each label, which fills the gaps of the lines that have only labels."""

    #: A label that carries a mark or a span less often than this is taken never to.
    RARE = 0.06

    def __init__(self, sentences: Iterable[Template]) -> None:
        self._uses: dict[str, list[Request]] = {}
        for template in sentences:
            for request in template.draw(Random(0)):
                self._uses.setdefault(min(request.labels), []).append(request)
        headings = (heading for path in TRAINING.glob("untagged/*.yaml") for heading in read_yaml(path))
        named = {name.lstrip("~") for heading in headings for name in heading.split() if "*" not in name}
        self.labels = sorted(named | set(self._uses))
        self.blank = cache(self._blank)
        self._tagged = {
            label for label, uses in self._uses.items() if any(it.span != OUTSIDE for of in uses for it in of.segments)
        }

    def without_idle_tags(self, request: Request) -> Request:
        """Nothing reads the spans of a label that has none, where an untagged "the rook" would unteach the tag."""
        if request.labels & self._tagged or request.is_only("ask.", "again.", "line.", "view."):
            return request
        return replace(request, segments=tuple(Segment(it.text, None) for it in request.segments))

    def rarest(self, count: int) -> list[tuple[int, str]]:
        return sorted((len(self._uses.get(label, [])), label) for label in self.labels)[:count]

    def _blank(self, heading: str) -> tuple[Request, str | None]:
        """The request that a heading stands for, and the span of all its words."""
        names = heading.split()
        labels = frozenset(it for it in self.labels if any(fnmatchcase(it, name) for name in names))
        unordered = frozenset(
            it for it in self.labels if f"~{it}" in names or ("~*" in names and self._is_ever_unordered(it))
        )
        uses = [self._uses.get(label, []) for label in labels]

        def never(counts: Iterable[int]) -> bool:
            return all(count <= self.RARE * len(of) for count, of in zip(counts, uses, strict=True))

        marks: dict[str, Any] = {
            name: MARKS[name][0]
            for name in ("side", "form", "polarity")
            if never(sum(getattr(it, name) != MARKS[name][0] for it in of) for of in uses)
        }
        if not unordered and all(map(has_stance, labels)):
            marks["stance"] = "order"
        spanless = never(sum(any(part.span != OUTSIDE for part in it.segments) for it in of) for of in uses)
        return Request(labels, unordered - labels, **marks), OUTSIDE if spanless else None

    def _is_ever_unordered(self, label: str) -> bool:
        return has_stance(label) and any(it.stance != "order" for it in self._uses.get(label, []))

    def template(self, heading: str, text: str, fillers: Fillers, **known: Any) -> Template:
        request, span = self.blank(heading)
        return Template((written(replace(request, **known) if known else request, text, span),), fillers)


def read_untagged(paths: Iterable[Path], scheme: Scheme, fillers: Fillers) -> list[Template]:
    return [
        scheme.template(heading, text, fillers)
        for path in sorted(paths)
        for heading, block in read_yaml(path).items()
        for text in block.splitlines()
    ]


def read_untagged_templates(scheme: Scheme) -> list[Template]:
    return read_untagged(TRAINING.glob("untagged/templates/*.yaml"), scheme, read_yaml(FILLERS))


@dataclass(frozen=True)
class Answer:
    topic: str
    place: int
    say: str
    #: The lesson's names, if this is its introduction.
    names: tuple[str, ...]


def read_answers() -> list[Answer]:
    return [
        Answer(lesson["id"], place, entry["say"], () if place else (*map(str, lesson.get("names", [])),))
        for path in sorted(LESSONS.glob("*.yaml"))
        for lesson in read_yaml(path)
        for place, entry in enumerate(lesson["answers"])
    ]


BY_NAME = (
    "(_|what is _|what does the word _ mean in chess|could you explain _ in simple terms|define _|tell me about _)"
)
PIECE = r"\b(?:pawn|knight|bishop|rook|queen|minor)"
#: Questions that the program works out, and that an answer of these lessons also covers.
WORKED_OUT = (
    ("piece_values", re.compile(rf"{PIECE}.*{PIECE}|worth|points", re.IGNORECASE), "lesson.values"),
    ("notation", re.compile(r"[a-h][1-8]|[O0]-[O0]"), "lesson.notation"),
    ("clocks", re.compile(r"\d ?[+|] ?\d"), "lesson.notation"),
)


def read_questions(answers: list[Answer], scheme: Scheme) -> Iterator[Template]:
    def question(number: int, line: str) -> Template:
        verdict, text = found.groups() if (found := re.fullmatch(r"(yes|no): (.*)", line)) else ("neither", line)
        topic = answers[number].topic
        others = [label for prefix, shape, label in WORKED_OUT if topic.startswith(prefix) and shape.search(text)]
        return scheme.template(" ".join(["lesson.ask", *others]), text, {}, answer=number, verdict=verdict, form=None)

    for path in sorted(TRAINING.glob("questions/*.yaml")):
        for topic, blocks in read_yaml(path).items():
            for opening, block in blocks.items():
                fitting = [at for at, it in enumerate(answers) if it.topic == topic and it.say.startswith(opening)]
                if len(fitting) != 1:
                    raise SystemExit(f"{path}: exactly one answer of the lesson {topic} must begin {opening!r}")
                yield from (question(fitting[0], line) for line in block.splitlines() if line.strip())
    for number, answer in enumerate(answers):
        yield from (question(number, BY_NAME.replace("_", name)) for name in answer.names[:2])


#: CLINC150's intents that are small talk here. The rest are `beyond`, unless they are our own.
CLINC_TALK = {
    "are_you_a_bot": "chat.real",
    "tell_joke": "chat.joke",
    "thank_you": "chat.thanks",
    "meaning_of_life": "chat.advice chat.about beyond",
    "what_is_your_name": "chat.who",
    "do_you_have_pets": "chat.about",
    "how_old_are_you": "chat.about",
    "what_are_your_hobbies": "chat.about",
    "where_are_you_from": "chat.about",
    "who_do_you_work_for": "chat.who chat.about",
    "who_made_you": "chat.who chat.about",
}
CLINC_OURS = {
    *("yes", "no", "maybe", "repeat", "cancel", "goodbye", "greeting", "user_name", "change_user_name"),
    *("what_can_i_ask_you", "flip_coin", "roll_dice", "timer", "reset_settings", "change_speed", "whisper_mode"),
}


def read_off_topic(path: Path, scheme: Scheme) -> list[Template]:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [
        scheme.template(CLINC_TALK.get(row["about"], "beyond"), re.sub(r"[{}|\s]", " ", row["text"]), {})
        for row in rows
        if row["about"] not in CLINC_OURS
    ]
