"""Writes LaTeX the way that a voice can read it."""

from contextlib import suppress
import re
import unicodedata

_SIGNS = {
    "approx": "≈",
    "cdot": "×",
    "circ": "°",
    "cos": "cos",
    "degree": "°",
    "div": "÷",
    "ge": "≥",
    "geq": "≥",
    "infty": "∞",
    "le": "≤",
    "leq": "≤",
    "ln": "ln",
    "log": "log",
    "neq": "≠",
    "pm": "±",
    "rightarrow": "→",
    "sin": "sin",
    "sqrt": "√",
    "tan": "tan",
    "times": "×",
    "to": "→",
}
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
# Prices are not formulas: "$5 or $10" and "5 $ oder 10 $" close no pair.
_FORMULA = re.compile(
    rf"""\$\$ ([^$]++) \$\$
      | (?<![\w\\$]) \$ (?!\s) ((?:\\.|[^$\n\\])++) (?<![\s(/-]) \$ (?!\d)
      | (?<![\w\\$]) (?<!\d\ ) \$\ ((?:\\.|[^$\n\\])++) (?<=\ ) \$ (?!\ ?\d)
      | \\[(\[] ((?:[^\\]|\\[^()\[\]])*+) \\[)\]]
      | (\\[a-zA-Z]++(?:{_GROUP})++)""",
    re.VERBOSE,
)
_FRACTION = re.compile(rf"\\[a-z]?frac({_GROUP})({_GROUP})")
_SETTING = re.compile(r"\\(?:begin|end|color|textcolor|hspace|label)\{[^{}]*+\}")
_COMMAND = re.compile(r"\\([a-zA-Z]++|[,;:! \\])")
_POWER = re.compile(r"\^([23°])(?!\d)")
_SILENT = str.maketrans("&~", "  ", "{}_")


def with_plain_formulas(text: str) -> str:
    """Return the text with each formula's numbers, words and signs, and no commands."""
    return _FORMULA.sub(lambda match: _plain("".join(match.groups(""))), text)


def _plain(formula: str) -> str:
    formula = _FRACTION.sub(r"\1/\2", _SETTING.sub("", formula))
    formula = _COMMAND.sub(lambda command: _sign(command[1]), formula)
    raised = {"2": "²", "3": "³", "°": "°"}
    return _POWER.sub(lambda power: raised[power[1]], formula.translate(_SILENT))


def _sign(command: str) -> str:
    if not command.isalpha():
        return " "
    with suppress(KeyError):
        unicodedata.lookup(f"GREEK SMALL LETTER {command}")
        return f" {command} "
    # Any other command only sets the type of what follows it.
    return _SIGNS.get(command, "")
