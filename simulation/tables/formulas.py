"""Keeps a spreadsheet from running a CSV cell as a formula, in a way that can be undone."""

import re

# Text that already looks guarded gets one more apostrophe, or it would lose its own on the way back.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")


def guard(text: str) -> str:
    # Nearly every cell starts with a letter or digit, which is quicker to see than a pattern.
    return "'" + text if not text[:1].isalnum() and _is_risky(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _is_risky(text[1:]) else text


def _is_risky(text: str) -> bool:
    return bool(_FORMULA.match(text)) and not _NUMBER.fullmatch(text.lstrip("'"))
