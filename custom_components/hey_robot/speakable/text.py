"""Turn a robot's raw output into the one text that is spoken, shown and judged."""

import html
from pathlib import Path
import re
import unicodedata

from .citations import without_citations
from .formulas import with_plain_formulas
from .reasoning import without_reasoning
from .tool_calls import without_tool_calls

# Allows for long words, and bounds text in scripts that have no spaces.
_CHARACTERS_PER_WORD = 14
# Far more than any limit of words can use, so that a ramble costs no time.
_MAX_CHARACTERS = 6000
# Removing markup can uncover more of it. Text nested deeper than this is not speech.
_MAX_PASSES = 8
# How far past a full stop `_FALSE_STOP` needs to see.
_LOOK_AHEAD = 16

# Most answers are bare sentences, in which no step of the cleaning would find anything.
_PLAIN_WORDS = re.compile(r"[\"„“«¿¡]?\w[\w ,.;!?'\"%°’‘„“”«»¿¡–—-]*+(?<! )")
_NOT_PLAIN = ("_", "  ", " .", " ,", "www.", "assistantfinal")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
_TAG = re.compile(r"<(?:/?[a-zA-Z][\w:-]*+(?:[\s/][^<>]*)?|[!?|][^<>]*|\w+:[^<>\s]*)>")
_FENCE = re.compile(r"^ *+(?:```|~~~)[\w+-]*+ *$", re.MULTILINE)
_RULE = re.compile(r"[-=|:_*+ ]*")
_MARKER = re.compile(r"(?:(?:[-*+•]|#{1,6}) +|> *)+")
_NUMBERING = re.compile(r"\d{1,2}[.)] +")
_PRODUCT = re.compile(r"(?<=\d)( ?)\*( ?)(?=\d)")
# Emphasis may fall inside a word ("**B**anana") but not glue two ("**Answer:**Yes").
_EMPHASIS_AFTER_STOP = re.compile(r"(?<=[:.!?,])[*`]++(?=\w)")
_EMPHASIS = re.compile(r"[*`\[\]\\]|~~")
_SPACE_BEFORE_STOP = re.compile(r" (?=[.,](?: |$))")
_INVISIBLE = re.compile(r"[\r\u00ad\u200b-\u200f\u2060-\u2069\ufeff]")
_UNUSUAL = re.compile(r"[^\n -~]")
# The start of a tag, link, citation, formula or call, whose end is still to come.
_UNFINISHED = re.compile(
    r"<(?!\s)[^<>]*+\Z|!?\[[^\[\]]*+(?:\](?:\([^\[\n]*+)?)?\Z|[\w.]{0,40}\([^()]*+\Z"
    r"|[【\ue200][^【】\ue200\ue201]*+\Z|\$[^$\n]*+\Z|\\[(\[].*\Z|\{[^{}]*+\Z"
)
_LAST_WORD = re.compile(r"(?<!\S)\S*+\Z")
_SENTENCE_END = re.compile(r"[.!?…][\"'”’»)]?(?= |$)|[。！？]")
# An answer's language is not known here, so every language's patterns apply.
_FALSE_STOP = re.compile(
    Path(__file__).with_name("false_stops.txt").read_text("utf-8"), re.VERBOSE
)


def spoken_text(raw: str, max_words: int | None = None) -> str:
    """Return what a voice would say, or an empty string if nothing is speakable.

    With `max_words`, the text ends at the last sentence that fits, or at the limit
    if the first sentence is longer.
    """
    text = raw
    for _ in range(_MAX_PASSES):
        cleaned = text if _is_plain(text) else _clean(text)
        if cleaned == text and max_words is not None:
            cleaned = _cut(text, max_words)
        if cleaned == text:
            return text if any(map(str.isalnum, text)) else ""
        text = cleaned
    return ""


def is_complete(raw_so_far: str, max_words: int) -> bool:
    """Return whether a streaming robot has said all that will be spoken.

    It cannot foresee a marker that shows all before it to have been reasoning.
    """
    answer = without_reasoning(raw_so_far, finished=False).answer
    settled = _UNFINISHED.sub("", answer[:_MAX_CHARACTERS])
    settled = _LAST_WORD.sub("", settled) or settled
    text = spoken_text(settled)
    # Whether a sentence ends at the limit depends on the word after it.
    if len(_within_limit(text, max_words)) + 1 >= len(text):
        return False
    # A second line can turn a leading number into a list's numbering.
    return _cut(text, max_words) == spoken_text(f"{settled}\nx", max_words)


def _is_plain(text: str) -> bool:
    return (
        len(text) <= _MAX_CHARACTERS
        and bool(_PLAIN_WORDS.fullmatch(text))
        and not any(map(text.casefold().__contains__, _NOT_PLAIN))
        and unicodedata.is_normalized("NFC", text)
    )


def _clean(text: str) -> str:
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = without_reasoning(_INVISIBLE.sub("", text)).answer[:_MAX_CHARACTERS]
    text = without_citations(with_plain_formulas(without_tool_calls(text)))
    text = _UNUSUAL.sub(_speakable, unicodedata.normalize("NFC", _TAG.sub(" ", text)))
    text = _flatten(_FENCE.sub("", text))
    text = _EMPHASIS_AFTER_STOP.sub(" ", _PRODUCT.sub(r"\1×\2", text))
    text = _EMPHASIS.sub("", text).replace("_", " ")
    return _SPACE_BEFORE_STOP.sub("", " ".join(text.split()))


def _speakable(match: re.Match[str]) -> str:
    character = match[0]
    category = unicodedata.category(character)
    if category == "Cf" or character in "\ufe0e\ufe0f\u20e3":
        return ""
    pictorial = category in {"So", "Sk"} and character not in "°℃℉"
    return " " if pictorial or category[0] in "CZ" else character


def _flatten(text: str) -> str:
    """Join lines, closing each heading, item, row and paragraph with a full stop."""
    lines = [line.strip() for line in text.strip().split("\n")]
    pieces: list[str] = []
    closed = False
    for line in lines:
        if _RULE.fullmatch(line):
            closed = True
            continue
        marker = _MARKER.match(line) or (len(lines) > 1 and _NUMBERING.match(line))
        is_block = bool(marker) or line.startswith("|")
        if pieces and (closed or is_block) and pieces[-1].rstrip("*_`")[-1:].isalnum():
            pieces[-1] += "."
        cells = line[marker.end() if marker else 0 :].split("|")
        pieces.append(", ".join(filter(None, map(str.strip, cells))))
        closed = is_block
    return " ".join(pieces)


def _within_limit(text: str, max_words: int) -> str:
    words = " ".join(text.split(" ", max_words)[:max_words])
    head = words[: max_words * _CHARACTERS_PER_WORD]
    return head if head == words else head.rsplit(" ", 1)[0]


def _cut(text: str, max_words: int) -> str:
    head = _within_limit(text, max_words)
    if head == text:
        return text
    end = len(head)
    false_stops = {m.end() for m in _FALSE_STOP.finditer(text, 0, end + _LOOK_AHEAD)}
    for stop in _SENTENCE_END.finditer(text, 0, len(head)):
        after = stop.end()
        if after not in false_stops and not text[after + 1 : after + 2].islower():
            end = after
    return head[:end].rstrip(",;: ")
