"""Tells a model's answer from the reasoning and tool calls that it marks off.

Every family of models has markers of its own, so they are known by their shape: a
name between brackets, which opens or closes a block. A block is left out unless its
name is formatting or announces the answer. Names matter only where shape cannot decide.
"""

from collections.abc import Iterator
from dataclasses import dataclass
import re
from typing import NamedTuple

ANSWER_NAMES = frozenset(
    {"answer", "assistant", "content", "final", "output", "reply", "response"}
    | {"result", "solution", "speech"}
)

# HTML's, SSML's and chat templates' names for what wraps speech.
_FORMATTING = re.compile(
    r"[abipqsu]|[bh]r|h\d|[dou]l|li|d[dt]|t[dhr]|t(?:able|head|body)|su[bp]|em|strong"
    r"|abbr|blockquote|body|center|cite|co|code|del|div|font|html|img|ins|kbd|mark|pre"
    r"|small|span|amazon \w+|audio|break|emphasis|lang|phoneme|prosody|say as|speak"
    r"|voice|box|message|im sep"
)
_THINKING = r"think|thought|reason|analy|reflect|scratch|tool|function|script"
_SOUNDS_LIKE_THINKING = re.compile(_THINKING, re.IGNORECASE)
_OPENING_WORDS = {"begin", "start", "prefix", "of"}
_CLOSING_WORDS = {"end", "suffix"}

_PLAIN_BRACKETS = str.maketrans("◁▷⟨⟩〈〉⟦⟧｜▁", "<><><>[]|_")
# These brackets are ordinary punctuation, unless one pair of them closes a block.
_ODD_CLOSER = re.compile(r"([({【«]{1,2})/(\w++)([)}】»]{1,2})")
_MARKER = re.compile(
    r"""<{1,2} (?P<pipe>\|)? (?P<slash>/)? (?P<name>[^\W\d_][\w:-]*+)
        (?:[\s=][^<>|]*+)? (?P<last_pipe>\|)? (?<!/)>{1,2}
      | \[ (?P<bracket_slash>/)? (?P<bracket>[a-zA-Z][\w ]{0,30}+) \] (?!\()""",
    re.VERBOSE,
)
# The word that says what a special token opens, as in "<|channel|>final".
_LABEL = re.compile(r"[a-z]++(?=\n|<\|| to=)")
_GLUED = re.compile(r"\n|[\w{\[<\"*]")
_WRAPPED_WORDS = re.compile(
    rf"(?<=\w )<(?!\w*(?:{_THINKING}))(\w++)>([^<>.!?\n]{{1,30}})</\1>", re.IGNORECASE
)
_ASIDE = re.compile(
    r"[\[(](?:thinking|thoughts?|reasoning):[^\[\]()]*+[\])]", re.IGNORECASE
)
_FENCED = re.compile(
    rf"```[\w-]{{0,20}}(?:{_THINKING})(?<!script).*?(?:```|\Z)", re.DOTALL
)
# With no brackets at all: "Reasoning: ... Answer: ...", or tokens that a server ate.
_HEADED = re.compile(
    rf"\A[\W_]*+(?:[\w ]{{0,20}}(?:{_THINKING})[\w ]{{0,20}}[*_]*[:\n]"
    r".*(?:\n|[.!?] )[#*_ ]{0,9}(?:[\w ]{0,20} )?(?:answer|response)[*_]*[:\n]"
    r"|analysis.*assistantfinal)",
    re.IGNORECASE | re.DOTALL,
)


class ModelReply(NamedTuple):
    """What is left of a model's output."""

    answer: str
    # It began like an answer, and only a later marker showed that to be reasoning.
    began_unmarked: bool


@dataclass(frozen=True, slots=True)
class _Marker:
    start: int
    end: int
    name: str
    closes: bool
    # One of the chat template's special tokens, which need not come in pairs.
    is_token: bool
    label: str | None = None
    # It is ordinary text, such as "[sighs]", unless something closes it.
    is_doubtful: bool = False

    @property
    def names_answer(self) -> bool:
        words = {*(self.label or self.name).split()}
        return bool(words) and words <= ANSWER_NAMES


def without_reasoning(raw: str, *, finished: bool = True) -> ModelReply:
    """Return the answer alone. Until the output is `finished`, any block may close."""
    text = raw.translate(_PLAIN_BRACKETS)
    if closer := _ODD_CLOSER.search(text):
        left, name, right = closer.groups()
        text = text.replace(closer[0], f"</{name}>")
        text = text.replace(f"{left}{name}{right}", f"<{name}>")
    text = _FENCED.sub(" ", _ASIDE.sub(" ", text))
    text, headed = _HEADED.subn("", _WRAPPED_WORDS.sub(r"\2", text))
    sieve = _Sieve(text, finished=finished)
    return ModelReply(sieve.read(), sieve.began_unmarked or bool(headed))


class _Sieve:
    """Goes through the markers once, keeping the text outside every block."""

    def __init__(self, text: str, *, finished: bool) -> None:
        self.began_unmarked = False
        self._text = text
        self._finished = finished
        self._markers = list(_markers(text))
        self._last_closed = {m.name: m.start for m in self._markers if m.closes}
        self._kept: list[str] = []
        # What came before a token that may only have ended the reply.
        self._before_stop = ""
        self._block: _Marker | None = None
        self._depth = 0

    def read(self) -> str:
        position = 0
        for marker in self._markers:
            if self._block is None:
                self._kept.append(self._text[position : marker.start])
            position = marker.end
            if self._depth:
                self._within_pair(marker)
            elif marker.label == "user":
                break  # The model has run on into the next turn.
            elif marker.closes:
                self._close(marker)
            else:
                self._open(marker)
        else:
            if self._block is None:
                self._kept.append(self._text[position:])
        if not _has_speech(answer := "".join(self._kept)):
            return self._before_stop
        self.began_unmarked |= _has_speech(self._before_stop)
        return answer

    def _within_pair(self, marker: _Marker) -> None:
        if self._block and marker.name == self._block.name:
            self._depth += -1 if marker.closes else 1
            if not self._depth or marker.start == self._last_closed.get(marker.name):
                self._block, self._depth = None, 0

    def _open(self, marker: _Marker) -> None:
        is_paired = self._last_closed.get(marker.name, -1) > marker.start
        if _FORMATTING.fullmatch(marker.name):
            self._kept.append(" " if is_paired else self._source(marker))
        elif marker.names_answer and (is_paired or not marker.is_doubtful):
            self._take_back()
            self._block = None
        elif self._block and not self._finished:
            return
        elif is_paired and marker.name:
            self._kept.append(" ")
            self._block, self._depth = marker, 1
        elif marker.is_doubtful and self._finished:
            self._kept.append(self._source(marker))
        else:
            self._block = marker

    def _close(self, marker: _Marker) -> None:
        if _FORMATTING.fullmatch(marker.name) or marker.names_answer:
            self._kept.append(" ")
        elif self._block:
            if self._finished or marker.is_token:
                self._block = None
        elif marker.is_token and not _SOUNDS_LIKE_THINKING.search(marker.name):
            if _has_speech(before := "".join(self._kept)):
                self._before_stop = before
            self._kept.clear()
        else:
            # Some templates open the block before the output begins.
            self._take_back()

    def _take_back(self) -> None:
        self.began_unmarked |= _has_speech("".join([self._before_stop, *self._kept]))
        self._kept.clear()
        self._before_stop = ""

    def _source(self, marker: _Marker) -> str:
        return "" if self._block else self._text[marker.start : marker.end]


def _markers(text: str) -> Iterator[_Marker]:
    for match in _MARKER.finditer(text):
        written, end = match["name"] or match["bracket"], match.end()
        words = re.findall(r"[^\W_]+", written.lower())
        name = " ".join(w for w in words if w not in _OPENING_WORDS | _CLOSING_WORDS)
        has_slash = bool(match["slash"] or match["bracket_slash"])
        is_prose = bool(match["bracket"]) and not written.isupper()
        is_piped = bool(match["pipe"] or match["last_pipe"])
        closes = (
            has_slash
            or (is_piped and not match["pipe"])
            or (not is_prose and not _CLOSING_WORDS.isdisjoint(words))
        )
        label = None
        takes_label = is_piped and not closes and not _FORMATTING.fullmatch(name)
        if (
            takes_label
            and name not in ANSWER_NAMES
            and (word := _LABEL.match(text, end))
        ):
            label, end = word[0], word.end()
        is_doubtful = is_prose or not (
            is_piped or _GLUED.match(text, end) or _SOUNDS_LIKE_THINKING.search(name)
        )
        yield _Marker(
            match.start(), end, name, closes, not has_slash, label, is_doubtful
        )


def _has_speech(text: str) -> bool:
    return any(map(str.isalnum, text))
