"""Leaves out the tool calls that a model writes as bare JSON or as code."""

from contextlib import suppress
import json
import re

from .reasoning import ANSWER_NAMES

_OBJECT = re.compile(r"""\{\s*+(["'])[^"'\n]{1,60}\1\s*+:""")
_FUNCTION_NAME = re.compile(r"(?<!\S)[^\W_]++(?:[._:][^\W_]++)++\s*+\Z")
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]|\\.)*+"?|[{}]', re.DOTALL)
# A name with quoted or named arguments, as in search(query="bees").
_CALL = re.compile(
    r"""(?<![\w.])(?:[\w.]++\()?[\w.]++\((?:\w++=|["'])(?:[^()\n]|\([^()\n]*+\))*+\)++"""
)


def without_tool_calls(text: str) -> str:
    """Return the text with no call, and with a JSON object's answer in its place."""
    pieces, position = [], 0
    while found := _OBJECT.search(text, position):
        end = _end_of_object(text, found.start())
        before = _FUNCTION_NAME.sub("", text[position : found.start()])
        pieces += [before, _answer(text[found.start() : end])]
        position = end
    return _CALL.sub(" ", " ".join([*pieces, text[position:]]))


def _end_of_object(text: str, start: int) -> int:
    depth = 0
    for token in _STRING_OR_BRACE.finditer(text, start):
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth:
            return token.end()
    return len(text)


def _answer(source: str) -> str:
    with suppress(ValueError, RecursionError):
        for key, value in json.loads(source).items():
            is_answer = {*key.lower().split("_")} <= ANSWER_NAMES
            if is_answer and isinstance(value, str | int | float):
                return str(value)
    return ""
