"""What a table's heading says of its column, in any of the game's languages."""

from enum import IntEnum
import re

from ..letters import without_accents

_LONGEST_HEADING = 120


class Heading(IntEnum):
    """Of those that may stand above the words, the greater is the likelier to."""

    UNKNOWN = 0
    POINTS = 1
    HINT = 2
    OTHER = 3
    MAYBE_WORD = 4
    MENTIONS_WORD = 5
    WORD = 6


_WORD = r"words?|wort(?:er)?|begriffe?|mots?|palabras?|woord(?:en)?|parol[ae]"
# Tried in order on a heading in lower case and without accents.
_HEADINGS = {
    Heading.WORD: re.compile(
        rf"{_WORD}|(?:target|guess|main|key|head|secret) ?words?|targets?"
        r"|term(?:s|es?|ine|inos?)?|(?:such|ziel|stich)wort|vokabel|vocab(?:ulary)?"
    ),
    Heading.POINTS: re.compile(r"points?|pts|score|value|punkte?|puntos?|punt(?:en|i)"),
    Heading.HINT: re.compile(r"hints?|tipp?s?|hinweis|indice|pista|suggerimento"),
    Heading.OTHER: re.compile(
        r"(?:.* )?(?:taboo|tabou|tabu|banned|forbidden|verboten|interdit|prohibid)\w*.*"
        r"|(?:word )?(?:id|no|nr|num|number|index|rank|count|length|type|class|list)"
        r"|n|nummer|numero|timestamp|zeitstempel|horodateur|marca temporal|tijdstempel"
        r"|date|datum|fecha|data|time|(?:your |user ?|first |last )name|e ?mail.*"
        r"|[ck]ategor(?:y|ie|ia)|theme|th?ema|topic|group|deck|tags?|author|added by"
        r"|difficulty|level|schwierigkeit|niveau|nivel|livello|frequency|language"
        r"|defini\w+|descri\w+|beschreibung|omschrijving|meaning|bedeutung|betekenis"
        r"|translation|ubersetzung|tradu\w+|vertaling|example|beispiel|part of speech"
        r"|notes?|notiz|comments?|kommentar|back|ruckseite|clue|question|frage"
    ),
    Heading.MENTIONS_WORD: re.compile(rf".*\b(?:{_WORD})\b.*"),
    Heading.MAYBE_WORD: re.compile(
        r"front|vorderseite|recto|cards?|karte|carte|answer|antwort|reponse|respuesta"
        r"|solution|losung|name|nom|nombre|naam|nome|item|text|phrase|title|entry"
    ),
}
_PUNCTUATION = re.compile(r"[\W_]+")


def says_words(cell: str) -> bool:
    """Return whether a cell is "Words" itself, which is a heading even on its own."""
    return bool(re.fullmatch(_WORD, plain_name(cell)))


def heading_of(cell: str) -> Heading:
    """Return what a cell would mean as a heading."""
    name = plain_name(cell)
    matches = (kind for kind, names in _HEADINGS.items() if names.fullmatch(name))
    return next(matches, Heading.UNKNOWN)


def plain_name(cell: str) -> str:
    """Return a heading without capitals, accents, punctuation or a note."""
    name = without_accents(cell[:_LONGEST_HEADING].partition("(")[0])
    return _PUNCTUATION.sub(" ", name).strip()
