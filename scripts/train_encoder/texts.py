"""The words that get a vector, and the texts that the vectors are trained on."""

from collections import Counter
import re

from wordfreq import top_n_list

from benchmarks.pocket import read_cases
from custom_components.hey_robot.meaning import split_words
from custom_components.hey_robot.pocket.files import read_lines, split_line

_COMMON_WORDS = {"en": 32_000}
_COMMON_WORDS_ELSEWHERE = 14_000
_SPELLED = re.compile(r"[^\W\d_]+(?:'s|'t|'re)?")


def entries(language: str) -> list[tuple[list[str], list[str]]]:
    """Return the names and sentences of each entry in an encyclopedia."""
    return list(map(split_line, read_lines(f"knowledge/{language}/*.txt")))


def sentences(language: str) -> list[str]:
    """Return an encyclopedia's sentences, and the tuning questions for their style."""
    facts = [sentence for _, some in entries(language) for sentence in some]
    return facts + [case.question for case in read_cases(language, "tuning*")]


def vocabulary(language: str) -> dict[str, str]:
    """Map the common words, then the encyclopedia's, to their usual spelling."""
    common = top_n_list(language, _COMMON_WORDS.get(language, _COMMON_WORDS_ELSEWHERE))
    if language == "de":
        # The list has no capitals, and the teacher knows nouns only by them.
        common = [word.capitalize() for word in common]
    # The first word of a sentence has a capital whatever it is.
    used = Counter(
        word
        for names, some in entries(language)
        for text in (*names, *(sentence.partition(" ")[2] for sentence in some))
        for word in _SPELLED.findall(text)
    )
    spellings: dict[str, str] = {}
    for spelling in (*(word for word, _ in used.most_common()), *common):
        words = split_words(spelling)
        possessive = spelling.endswith("'s") and spelling not in common[:1000]
        if len(words) == 1 and _SPELLED.fullmatch(spelling) and not possessive:
            spellings.setdefault(words[0], spelling)
    return spellings | {str(number): str(number) for number in range(101)}
