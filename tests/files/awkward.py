"""Text that breaks careless readers and writers."""

from hypothesis import strategies as st

AWKWARD = [
    "007",
    "1e5",
    "12345678901234567890",
    "2024-01-02",
    "TRUE",
    "NaN",
    "null",
    "=1+1",
    "'=1+1",
    "''-x",
    "-5",
    "'-5",
    "@home",
    "\t=cmd|' /C calc'!A0",
    '"quoted", she said; twice',
    "one\r\ntwo\rthree\nfour\u2028five\x85six",
    "  spaces around  ",
    "_x000D_ and _x005F_x0041_",
    "<r>&amp;</r>",
    "<script>alert(1)</script>",
    "\x1b[32mgreen\x0b",
    "\ufeffmark",
    "back\\slash\\n",
    "שלום مرحبا 你好 नमस्ते 👩‍👩‍👧 e\u0301",
    "sep=;",
]
_characters = st.characters(codec="utf-8", exclude_characters="\x00")
texts = st.lists(st.sampled_from(AWKWARD) | st.text(_characters, max_size=8), min_size=1, max_size=3).map(
    "".join
)
