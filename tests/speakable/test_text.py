from random import Random
import string

import pytest

from custom_components.hey_robot.speakable import is_complete, spoken_text
from custom_components.hey_robot.speakable.text import _clean, _is_plain


@pytest.mark.parametrize(
    ("raw", "spoken"),
    [
        ("<think>A cat?</think>A dog.", "A dog."),
        ("A dog. <THINKING>Or a cat", "A dog."),
        ("Maybe a cat.</think>A dog.", "A dog."),
        ("<think>a<think>b</think>c</think>A dog.", "A dog."),
        ('<speak>One.<break time="1s"/>Two.</speak>', "One. Two."),
        ("3 < 5 and 7 > 2", "3 < 5 and 7 > 2"),
        ("See [this](https://example.com/a_(b)) ![cat](cat.png).", "See this."),
        ("Go to https://example.com/cat.", "Go to."),
        ("**B**anana, _ripe_ and `soft`[1]", "Banana, ripe and soft"),
        ("**Answer:**Snakes", "Answer: Snakes"),
        ("2 * 3 is 6", "2 × 3 is 6"),
        ("Fish &amp; chips at 20°C", "Fish & chips at 20°C"),
        ("Boo👻ghost\x00 ba\u200bt", "Boo ghost bat"),
        ("# Cold\n- ice\n- cream", "Cold. ice. cream"),
        ("1. Ice\n2. Cream", "Ice. Cream"),
        ("7. That is all.", "7. That is all."),
        ("peanut\nbutter", "peanut butter"),
        ("| A | B |\n|---|---|\n| c | d |", "A, B. c, d"),
        ("```python\nprint\n```", "print"),
        ("Это кошка.", "Это кошка."),
        ("👻 ... 🎉", ""),
        ("", ""),
    ],
)
def test_only_speech_is_left(raw, spoken):
    assert spoken_text(raw) == spoken


@pytest.mark.parametrize(
    ("raw", "limit", "spoken"),
    [
        ("One two. Three four. Five six.", 5, "One two. Three four."),
        ("One two. Three four.", 4, "One two. Three four."),
        ("Yes. Ask Dr. Watson about it.", 4, "Yes."),
        ("Ja. Das war am 3. April in Bonn.", 6, "Ja."),
        ("Ja. Freitag, 3. Mai, in Bonn.", 4, "Ja."),
        ("Ja. Es sind 3. Mehr gibt es nicht.", 5, "Ja. Es sind 3."),
        ("Ja. Vraag het dhr. Jansen maar.", 5, "Ja."),
        ("Yes. By J. K. Rowling, I think.", 5, "Yes."),
        ("Yes. It is 3.14 or so.", 4, "Yes."),
        ("He said “Go!” Then he left.", 4, "He said “Go!”"),
        ("One two three, four five.", 3, "One two three"),
        ("猫です。" + "猫" * 99, 2, "猫です。"),
        ("x" * 999, 2, "x" * 28),
    ],
)
def test_long_text_is_cut(raw, limit, spoken):
    assert spoken_text(raw, limit) == spoken


@pytest.mark.parametrize(
    ("raw", "complete"),
    [
        ("One two. Three", False),
        ("One two. Three four five six", True),
        ("<think>One two three four five six", False),
        ("One [two three four five six", False),
        ('One <a title="two three four five six', False),
    ],
)
def test_a_stream_is_complete_once_past_the_limit(raw, complete):
    assert is_complete(raw, 3) is complete


def test_a_text_that_skips_the_cleaning_had_nothing_to_clean():
    random = Random(0)
    pieces = [*string.printable, *"é’„“«¿°—²\u0301\u212b", "WWW.", "a.com", "thinking"]
    pieces += ["analysis", "assistantfinal", "Sources", "Answer", " ", "bees"] * 3
    texts = [
        "".join(random.choices(random.sample(pieces, 5), k=random.randint(1, 8)))
        for _ in range(20_000)
    ]
    texts += [f"a{chr(code)}b" for code in range(0x3400)]
    plain = list(filter(_is_plain, texts))
    assert len(plain) > 5000
    assert [text for text in plain if _clean(text) != text] == []
