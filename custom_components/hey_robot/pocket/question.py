"""Reduces a question to its plain words, however it was said or typed."""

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
        (r"(?<!\w)-(?=\d)", "negative"),
        (r"%", "percent"),
        (r"=", "equals"),
        (r"_{2,}", "blank"),
    )
]
_HESITATION = re.compile(r"u+[hm]+|e+r+m*|h+m+|a+h+|mm+|please|pls|plz")
_WH = r"(?:what|which|who|where|when|why|how)s?\b"
_BE = "is|are|was|were"
_OPENING = (
    r"^(?:(?:(?:hey|hi|hello|ok|okay|yo) (?:pocket )?"
    r"(?:robot|google|siri|alexa|jarvis|nabu)"
    r"|(?:can|could|would|will) you|(?:do you (?:happen to )?know|tell (?:me|us))"
    r"|i (?:want|need|would like) to know|id like to know|i (?:was wondering|wonder)"
    r"|(?:i have a |quick )question|let me (?:think|see)|lets see|excuse me|i mean"
    r"|ok|okay|alright|all right|so|yeah) "
    r"|(?:(?:hey|hi|hello|oh|well|like|and|now|right|wait|robot|alexa|siri|you know"
    rf"|ok|okay|so) )+(?={_WH}|can you|tell me|do you|finish))+"
)
_CLOSING = (
    r"(?: (?:thanks|thank you|for me|again|exactly|anyway|or something"
    r"|do you know|you know))+$"
)
_REWRITES = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (_OPENING, ""),
        (_CLOSING, ""),
        # Real words that are a misspelling only in these places
        (r"^witch (?!hazel|doctor)", "which "),
        (r"^(?:wear|were|ware) (?=(?:is|are|do|does|did|was|can)\b)", "where "),
        (r"\b(an?|the) which\b", r"\1 witch"),
        (r"^watt(?=s? )", "what"),
        (r"^whose (?=(?:the|an?) )", "whos "),
        (r"\bmaid(?= (?:of|from|out of)$)", "made"),
        # Contractions
        (r"\b(what|who|where|when|how)s\b", r"\1 is"),
        (r"\b(what|how)re\b", r"\1 are"),
        # Stumbles
        (r"(?<= is| do) like(?= (?:an?|the|you) )|(?<= does) like(?= )", ""),
        (rf"^({_WH}(?: \w+){{0,2}} )\1+", r"\1"),
        (r"\b(an?|the|is)(?: \1\b)+", r"\1"),
        # Words that carry meaning in one use and none in another
        (r"\bthe (?:us|u s)\b", "the usa"),
        (r"\btype(?=s? of\b)", "kind"),
        (r"\b(an?|the|tin|soda) can\b", r"\1 cans"),
        # "Do you know what a salmon is?"
        (
            rf"^(what|who|where) (?!(?:{_BE}|do|does)\b)(.+) ({_BE})$",
            r"\1 \3 \2",
        ),
    )
]


def spoken_words(question: str) -> list[str]:
    """Return a question's words, with its symbols named and no hesitation."""
    text = question[:MAX_CHARACTERS].lower()
    for pattern, word in _SYMBOLS:
        text = pattern.sub(word, text)
    return [word for word in split_words(text) if not _HESITATION.fullmatch(word)]


def without_filler(words: list[str]) -> list[str]:
    """Drop greetings, politeness and stumbles, and undo contractions."""
    text = " ".join(words)
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    return text.split()
