"""The colours and shapes of charts."""

from dataclasses import dataclass

# The stylesheet finds these four by value and replaces them in the dark theme.
TEXT = "#1f2528"
MUTED = "#59636a"
GRID = "#dedbd3"
PAPER = "#ffffff"

# Text on a filled shape, which is the same in both themes.
ON_DARK = "#fefefe"
ON_LIGHT = "#111111"

CORRECT = "#2b7886"
NOT_ATTEMPTED = "#c3c8cb"
INCORRECT = "#e8934a"
MIDDLING = "#f1efe7"
WORST = "#d4621c"

# From the palettes of Okabe and Ito and of Paul Tol, at a lightness that shows on white and on near-black.
# Nobody can tell twelve colours apart, so a model also has its own shape, and its name beside its marks.
_COLOURS = (
    *("#2a82c4", "#d55e00", "#009e73", "#cc79a7", "#c98a00", "#8273d9"),
    *("#4aa8dc", "#cc6677", "#8f8f2e", "#b455a5", "#3fa394", "#a6763d"),
)
SHAPES = ("o", "s", "^", "D", "v", "P", "X", "<", ">", "p", "h")


@dataclass(frozen=True)
class Marker:
    colour: str
    shape: str = "o"
    dashed: bool = False
    hollow: bool = False


MAJORITY = Marker(TEXT, "D")
INDIVIDUAL = Marker(MUTED, "d", dashed=True)
BASELINE = Marker("#8b9499", "s", dashed=True)


def model_marker(number: int) -> Marker:
    return Marker(_COLOURS[number % len(_COLOURS)], SHAPES[number % len(SHAPES)])
