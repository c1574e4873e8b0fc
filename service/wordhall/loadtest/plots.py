"""Line plots as inline SVG. Colours and type come from the page's style sheet."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import ceil, floor, log10
from typing import NamedTuple

WIDTH, HEIGHT = 880, 240
LEFT, RIGHT, TOP, BOTTOM = 64, WIDTH - 28, 12, HEIGHT - 28

Label = Callable[[float], str]


class Series(NamedTuple):
    name: str
    style: str  # a class of the style sheet
    points: Sequence[tuple[float, float | None]]  # None leaves a gap


class Axis(NamedTuple):
    ticks: Sequence[float]  # the first and the last are its ends
    label: Label
    scale: Callable[[float], float] = float

    @classmethod
    def linear(cls, most: float, label: Label, steps: int = 4) -> "Axis":
        """From 0, in round steps."""
        rough = max(most / steps, 1)
        power = 10 ** floor(log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        return cls([step * index for index in range(max(1, ceil(most / step)) + 1)], label)

    @classmethod
    def logarithmic(cls, values: Sequence[float], label: Label) -> "Axis":
        low, high = floor(log10(min(values, default=1))), floor(log10(max(values, default=1))) + 1
        return cls([10**power for power in range(low, high + 1)], label, log10)

    def place(self, value: float, start: float, end: float) -> float:
        low, high = self.scale(self.ticks[0]), self.scale(self.ticks[-1])
        return round(start + (end - start) * (self.scale(value) - low) / (high - low), 1)


def figure(title: str, x: Axis, y: Axis, lines: Sequence[Series], ramp: float = 0) -> str:
    """`ramp` shades the plot from the left up to that value."""
    legend = "".join(f'<span class="key {line.style}">{line.name}</span>' for line in lines)
    shapes = [*_shade(x, ramp), *_grid(x, y), *(_line(x, y, line) for line in lines)]
    return (
        f"<figure><figcaption><h2>{title}</h2>{legend}</figcaption>"
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{title}">{"".join(shapes)}</svg>'
        "</figure>"
    )


def _shade(x: Axis, until: float) -> Iterator[str]:
    if until:
        width = x.place(until, 0, RIGHT - LEFT)
        yield f'<rect class="ramp" x="{LEFT}" y="{TOP}" width="{width}" height="{BOTTOM - TOP}"/>'
        yield f'<text x="{LEFT + 6}" y="{TOP + 16}">ramp</text>'


def _grid(x: Axis, y: Axis) -> Iterator[str]:
    for tick in y.ticks:
        height = y.place(tick, BOTTOM, TOP)
        yield f'<path class="grid" d="M{LEFT} {height}H{RIGHT}"/>'
        yield f'<text x="{LEFT - 8}" y="{height + 4}" text-anchor="end">{y.label(tick)}</text>'
    for tick in x.ticks:
        along = x.place(tick, LEFT, RIGHT)
        yield f'<text x="{along}" y="{HEIGHT - 8}" text-anchor="middle">{x.label(tick)}</text>'


def _line(x: Axis, y: Axis, line: Series) -> str:
    places = [
        "" if up is None else f"{x.place(along, LEFT, RIGHT)} {y.place(up, BOTTOM, TOP)}"
        for along, up in line.points
    ]
    # h0 makes a dot of a point that stands alone.
    path = "".join(f"M{'L'.join(stretch)}h0" for drawn, stretch in groupby(places, bool) if drawn)
    return f'<path class="line {line.style}" d="{path}"/>'
