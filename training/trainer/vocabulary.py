"""WordPiece over a pruned vocabulary. `src/language/model/vocabulary.rs` must cut words in the same way."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

UNKNOWN, START = "[UNK]", "[CLS]"
#: The lexer's abstract words, and the pretrained words that each starts out as.
ABSTRACT = {"[square]": "square e 4", "[move]": "move knight 4", "[file]": "file"}
#: ASCII punctuation stands alone.
CHUNK = re.compile(r"[!-/:-@\[-`{-~]|[^!-/:-@\[-`{-~\s]+")
LONGEST_WORD = 40


class Vocabulary:
    def __init__(self, pieces: Sequence[str]) -> None:
        self.pieces = list(pieces)
        self.ids = {piece: number for number, piece in enumerate(pieces)}
        self._known: dict[str, list[int]] = {}

    def cut(self, word: str) -> list[int]:
        """At least one piece."""
        if word not in self._known:
            lower = word.lower()
            chunks = [lower] if lower in self.ids else CHUNK.findall(lower)
            self._known[word] = [it for chunk in chunks for it in self._cut_chunk(chunk)] or [self.ids[UNKNOWN]]
        return self._known[word]

    def _cut_chunk(self, chunk: str) -> list[int]:
        found: list[int] = []
        while chunk:
            prefix = "##" if found else ""
            end = next((end for end in range(len(chunk), 0, -1) if prefix + chunk[:end] in self.ids), 0)
            if not end or len(chunk) > LONGEST_WORD:
                return [self.ids[UNKNOWN]]
            found.append(self.ids[prefix + chunk[:end]])
            chunk = chunk[end:]
        return found


def prune(pretrained: Vocabulary, words: Iterable[str], size: int) -> Vocabulary:
    """Letters, then what the training lines use, then the commonest general English, which BERT lists first."""
    uses = Counter(pretrained.pieces[it] for word in words if word not in ABSTRACT for it in pretrained.cut(word))
    general = [it for it in pretrained.pieces if it.isascii() and not re.fullmatch(r"\[.+\]|(##)?\d{3,}", it)]
    letters = [it for it in general if len(it.removeprefix("##")) == 1]
    ranked = dict.fromkeys([UNKNOWN, START, *ABSTRACT, *letters, *(it for it, _ in uses.most_common()), *general])
    return Vocabulary(list(ranked)[:size])
