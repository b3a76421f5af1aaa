"""Reduces a question to its plain words, however it was said or typed."""

from itertools import groupby
import re

from .text import split_words

MAX_CHARACTERS = 300

_SYMBOLS = [
    (re.compile(pattern), f" {word} ")
    for pattern, word in (
        (r"\+", "plus"),
        (r"(?<=\d)\s*[-\u2212]\s*(?=\d)", "minus"),
        (r"(?<=\d)\s*[x*\u00d7]\s*(?=\d)", "times"),
        (r"(?<=\d)\s*[/\u00f7]\s*(?=\d)", "divided by"),
        (r"(?<=\d)\s*\^\s*(?=\d)", "to the power of"),
        (r"(?<=\s)-(?=\d)", "negative"),
        (r"%", "percent"),
        (r"=", "equals"),
        (r"_{2,}", "blank"),
    )
]
_HESITATION = re.compile(r"u+[hm]+|e+r+m*|h+m+|a+h+|mm+|please|pls|plz")
_CONTRACTION = re.compile(r"\b(what|who|where|when|how)(?:s|(re))\b")
_WH = r"(?:what|which|who|where|when|why|how)\b"
_OPENING = re.compile(
    r"^(?:(?:(?:hey|hi|hello|ok|okay|yo) (?:pocket )?"
    r"(?:robot|google|siri|alexa|jarvis|nabu)"
    r"|(?:can|could|would|will) you|(?:do you (?:happen to )?know|tell (?:me|us))"
    r"|i (?:want|need|would like) to know|id like to know|i (?:was wondering|wonder)"
    r"|(?:i have a |quick )question|let me (?:think|see)|lets see|excuse me|i mean"
    r"|ok|okay|alright|all right|so|yeah) "
    rf"|(?:(?:hey|hi|hello|oh|well|like|and|now|right|wait|robot|alexa|siri|you know"
    rf"|ok|okay|so) )+(?={_WH}|can you|tell me|do you|finish))+"
)
_CLOSING = re.compile(
    r"(?: (?:thanks|thank you|for me|again|exactly|anyway|or something|do you know"
    r"|you know))+$"
)
_ASIDE = re.compile(r"(?<= is| do) like(?= (?:an?|the|you) )|(?<= does) like(?= )")
# Real words that are a misspelling only where a question word belongs.
_MISHEARD = re.compile(
    r"^(?:(?P<which>witch)(?! (?:hazel|doctor))"
    r"|(?P<where>wear|were|ware)(?= (?:is|are|do|does|did|was|can)\b)"
    r"|(?P<what>watt)|(?P<whats>watts)|(?P<whos>whose)(?= (?:the|an?) )) "
)
_INDIRECT = re.compile(
    r"^(what|who|where) (?!is|are|was|were|do)(.+) (is|are|was|were)$"
)


def spoken_words(question: str) -> list[str]:
    """Return a question's words, with its symbols named and no hesitation."""
    text = question[:MAX_CHARACTERS].lower()
    for pattern, word in _SYMBOLS:
        text = pattern.sub(word, text)
    return [word for word in split_words(text) if not _HESITATION.fullmatch(word)]


def without_filler(words: list[str]) -> list[str]:
    """Drop greetings, politeness and stumbles, and undo contractions."""
    text = _CLOSING.sub("", _OPENING.sub("", " ".join(words)))
    text = _MISHEARD.sub(lambda match: f"{match.lastgroup} ", text)
    text = _CONTRACTION.sub(lambda m: f"{m[1]} {'are' if m[2] else 'is'}", text)
    text = re.sub(rf"^({_WH}(?: \w+){{0,2}} )\1+", r"\1", _ASIDE.sub("", text))
    text = re.sub(r"\bthe (?:us|u s)\b", "the usa", text)
    text = re.sub(r"\btype(?=s? of\b)", "kind", text)
    text = _INDIRECT.sub(r"\1 \3 \2", text)
    return [
        word
        for word, run in groupby(text.split())
        for word in ([word] if word in {"a", "an", "the", "is"} else run)
    ]
