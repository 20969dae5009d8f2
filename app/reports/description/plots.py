"""Shares over days, as the shapes of an SVG. Matplotlib would take longer to load than `describe` to run."""

from collections.abc import Sequence
from dataclasses import dataclass, field

Points = Sequence[tuple[int, float | None]]

_TOPS = [digit * 10.0**power for power in range(-4, 0) for digit in (1, 2, 4, 6, 8)] + [1.0]


@dataclass
class Plot:
    """The area inside the axes, in pixels from its top left corner. Shares run from 0 to `top`."""

    width: int
    height: int
    first_day: int
    last_day: int
    highest: float
    lines: list[tuple[str, str]] = field(default_factory=list)
    """Each line's colour and path."""
    bands: list[tuple[str, str]] = field(default_factory=list)
    dots: list[tuple[str, float, float]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.top = next((top for top in _TOPS if top >= self.highest - 1e-9), 1.0)

    def x(self, day: float) -> float:
        return round(self.width * (day - self.first_day) / max(self.last_day - self.first_day, 1), 1)

    def y(self, share: float) -> float:
        return round(self.height * (1 - share / self.top), 1)

    def share_ticks(self, intervals: int) -> list[tuple[float, str]]:
        shares = [self.top * tick / intervals for tick in range(intervals + 1)]
        return [(self.y(share), f"{100 * share:.3g}%") for share in shares]

    def add_line(self, colour: str, points: Points) -> None:
        """The line breaks at each None. A point between two breaks is drawn as a short dash."""
        path, is_broken = "", True
        for day, share in points:
            if share is not None:
                place = f"{self.x(day):g} {self.y(share):g}"
                path += f"M{place}m-1 0h2m-1 0" if is_broken else f"L{place}"
            is_broken = share is None
        self.lines.append((colour, path))

    def add_band(self, colour: str, ends: Sequence[tuple[int, float, float]]) -> None:
        """`ends` has a day, a low and a high."""
        outline = [(day, high) for day, _, high in ends] + [(day, low) for day, low, _ in reversed(ends)]
        self.bands.append((colour, " ".join(f"{self.x(day):g},{self.y(share):g}" for day, share in outline)))
