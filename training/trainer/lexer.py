"""Splits lines into words with the program's own lexer, so that the model is trained on what it will be given."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .sources import TRAINING


class Word(NamedTuple):
    #: In bytes.
    start: int
    end: int
    text: str
    meaning: str


def build() -> Path:
    command = [
        "cargo",
        "build",
        "--features",
        "tools",
        "--example",
        "words",
        "--message-format",
        "json-render-diagnostics",
    ]
    messages = subprocess.run(command, cwd=TRAINING.parent, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    return Path(next(path for message in reversed(messages) if (path := json.loads(message).get("executable"))))


def split(lexer: Path, texts: Sequence[str]) -> list[list[Word]]:
    given = "".join(f"{text}\n" for text in texts).encode()
    rows = subprocess.run([lexer], input=given, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    return [[Word(*word) for word in json.loads(row)] for _, row in zip(texts, rows, strict=True)]
