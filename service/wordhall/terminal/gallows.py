"""The gallows in ASCII. Every miss adds to it, and the last completes it, whatever the allowance."""

# The picture, and beside it the stroke that each character belongs to, in the order of drawing.
_PICTURE = (
    (r"   +-----+  ", "   ddddddd  "),
    (r"   |/    |  ", "   ce    f  "),
    (r"   |     O  ", "   c     g  "),
    (r"   |    /|\ ", "   b    ihj "),
    (r"   |    / \ ", "   b    k l "),
    (r" ==+==      ", " aaaaa      "),
)
_STROKES = "abcdefghijkl"
_FIGURE_STROKES = 7  # the rope and the figure; the frame stands ready unless there are misses to spare


def gallows(left: int, allowance: int) -> list[str]:
    at_stake = min(max(allowance, _FIGURE_STROKES), len(_STROKES))
    to_come = max(left * at_stake // max(allowance, 1), left > 0)
    drawn = _STROKES[: len(_STROKES) - to_come]
    return [
        "".join(mark if stroke in drawn else " " for mark, stroke in zip(row, strokes, strict=True)).rstrip()
        for row, strokes in _PICTURE
    ]
