"""The answers that are worked out rather than looked up."""

import pytest

from custom_components.hey_robot.pocket.wording import Wording


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("What's 7 + 5?", "Seven plus five is twelve."),
        ("what is six times seven", "Six times seven is forty-two."),
        ("what's to plus to", "Two plus two is four."),
        ("2+3*4", "Two plus three times four is fourteen."),
        ("What is 10 - 4 - 3?", "Ten minus four minus three is three."),
        ("What is 3 minus 5?", "Three minus five is minus two."),
        ("Subtract four from nine", "Nine minus four is five."),
        ("What does 8 x 8 equal?", "Eight times eight is sixty-four."),
        ("five plus five equals what", "Five plus five is ten."),
        ("What is 5 plus 5 equal to?", "Five plus five is ten."),
        ("What do you get if you add 2 and 6?", "Two plus six is eight."),
        ("What is 10 divided by 3?", "Ten divided by three is about 3.33."),
        ("What is 1/4?", "One divided by four is one quarter."),
        ("What is 1.5 times 3?", "1.5 times three is 4.5."),
        ("What is 25% of 80?", "Twenty-five percent of eighty is twenty."),
        ("What is nine squared?", "Nine to the power of two is eighty-one."),
        (
            "What's the square root of 144?",
            "The square root of one hundred forty-four is twelve.",
        ),
        ("What number comes after 99?", "Ninety-nine plus one is one hundred."),
        ("What is two dozen?", "Two times twelve is twenty-four."),
        ("What is 5 divided by 0?", "Nothing can be divided by zero."),
        ("What is 99 ^ 99?", "Sorry, I don't know. That sum is too hard for me."),
        ("How many inches are in two feet?", "Two feet is twenty-four inches."),
        ("How many minutes in half an hour?", "Half of one hour is thirty minutes."),
        ("How many weeks are there in a year?", "One year is fifty-two weeks."),
        ("How many cups make a pint?", "One pint is two cups."),
        ("Convert 5 km to miles", "Five kilometers is about 3.11 miles."),
        ("What is a thousand grams called?", "One thousand grams is one kilogram."),
        (
            "What is 100 Celsius in Fahrenheit?",
            "One hundred degrees Celsius is two hundred twelve degrees Fahrenheit.",
        ),
        ("What month comes after December?", "The month after December is January."),
        (
            "What's two days before Monday?",
            "The day before Monday is Sunday. The day before Sunday is Saturday.",
        ),
        (
            "If today is Friday, what was yesterday?",
            "The day before Friday is Thursday.",
        ),
        (
            "What is the 4th planet from the sun?",
            "Mars is the fourth planet from the Sun.",
        ),
        (
            "What season comes after summer?",
            "The season after summer is fall, or autumn.",
        ),
        ("What's the last month?", "December is the twelfth month of the year."),
        ("What's the opposite of ceiling?", "The opposite of ceiling is floor."),
        ("What is the opposite of light?", "The opposite of light is dark or heavy."),
        (
            "Hey robot, what's your name?",
            "I'm the Pocket Robot. I answer questions from a small encyclopedia.",
        ),
    ],
)
def test_worked_answers(answer, question, expected):
    assert answer(question) == expected


@pytest.mark.parametrize(
    "question", ["What is 0.123456789^64^64^64?", f"0.{'7' * 30}^64^64", "0.5^64^64"]
)
def test_a_sum_with_too_many_digits_is_refused(answer, question):
    assert answer(question) == "Sorry, I don't know. That sum is too hard for me."


def test_a_coin_falls_as_the_caller_says(answer):
    assert answer("Can you flip a coin?", heads=True) == "It's heads."
    assert answer("Heads or tails?", heads=False) == "It's tails."


@pytest.mark.parametrize(
    ("spoken", "digits"),
    [
        ("eighty-eight keys", "88 keys"),
        ("one hundred and one dalmatians", "101 dalmatians"),
        ("two thousand three hundred", "2300"),
        ("3 million", "3000000"),
        ("one two three", "1 2 3"),
        ("two and two", "2 and 2"),
    ],
)
def test_spoken_numbers_become_digits(spoken, digits):
    with_digits = Wording("en").numerals.with_digits
    assert with_digits(spoken.replace("-", " ").split()) == digits.split()
