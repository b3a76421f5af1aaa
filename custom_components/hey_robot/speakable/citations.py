"""Leaves out a model's sources. A link within a sentence keeps its words."""

import re

_TARGET = r"\((?:[^()\[\n]|\([^()\n]*+\))*+\)"
_ANY_LINK = rf"\[(?:[^\[\]]|\[\d++\])*+\]{_TARGET}"
_URL = r"\b(?:https?://|www\.)\S*[^\s.,;:!?)]"
_SITE = r"(?:[a-z][a-z\d-]++\.)+[a-z]{2,}(?:/[^\s()]*+)?"
_SOURCE = rf"(?:{_ANY_LINK}|{_URL})"
_SOURCES_ARE = (
    r"(?i:sources?|references?|citations?|quellen?|bron(?:nen)?|fuentes?|font[ei])"
    r"[*_ ]{0,3}:"
)

_CITATION = re.compile(
    rf"""
      \ue200[^\ue200\ue201]*+\ue201 | 【[^【】]*+】 | :\w++\[[^\[\]]*+\]\{{[^{{}}]*+\}}
    | ^\ *+\[\^?\w++\]:.* | \n\ *+\[\d++\]\ .*           # A footnote's own line
    | <https?://[^\s<>]++>
    | \[ (?: {_SITE} | (?i:sources?|citation\ needed) ) \] (?!\()
    | \[ (?: \^\w++ | (?:[a-zA-Z]++[: ]{{0,2}})?\d[\d,:\ –-]*+ | cite_\w++ ) \] (?!\()
    | (?<!\]) \( (?:\w{{1,9}}:?\ )?
      (?:(?:{_ANY_LINK}|https?://[^\s()]++|{_SITE})[,;\ ]*+)++ \)
    | [(\[] {_SOURCES_ARE} (?:[^()\[\]]|{_ANY_LINK})*+ [)\]]
    """,
    re.VERBOSE | re.MULTILINE,
)
# After the answer: a list under a heading, or links that are part of no sentence.
_SOURCE_LIST = re.compile(rf"(?:(?<=[.!?]) ++|\n)[#*_ ]*+{_SOURCES_ARE}.*", re.DOTALL)
_LINK_LINES = re.compile(
    rf"(?:\n[^\n.!?]{{1,30}}:[*_]*+)?(?:\n[-*•\d.) ]*+{_SOURCE}[. ]*+(?=\n|\Z))++"
)
_LINKS_AFTER_STOP = re.compile(
    rf"(?<=[.!?])(?<! !)(?: *+{_ANY_LINK}[,;]?){{1,9}}+(?=\.?\s*+\Z|\.?\n|\.? [A-Z])"
)
_LINK = re.compile(rf"(!?)\[((?:[^\[\]]|\[\d++\])*+)\]{_TARGET}")
_NO_WORDS = re.compile(rf"{_SITE}|\[?\^?\d\d?\]?")
_ADDRESS = re.compile(_URL, re.IGNORECASE)


def without_citations(text: str) -> str:
    """Return the text with no footnote, source, picture or address."""
    text = text.strip()
    for pattern in (_CITATION, _SOURCE_LIST, _LINK_LINES, _LINKS_AFTER_STOP):
        text = pattern.sub("", text)
    return _ADDRESS.sub("", _LINK.sub(_words_of, text))


def _words_of(link: re.Match[str]) -> str:
    return "" if link[1] or _NO_WORDS.fullmatch(link[2]) else link[2]
