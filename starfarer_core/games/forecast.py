"""Play a fight out many times, and say how sure the result is."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from math import sqrt

# A fight that lasts this long counts as one that the party did not win.
MAX_ROUNDS = 50
_Z_95 = 1.96


@dataclass(frozen=True)
class Ending:
    won: bool
    dead: tuple[str, ...]
    rounds: int


@dataclass(frozen=True)
class Estimate:
    """The true value is within `margin` of `value`, 19 times in 20."""

    value: float
    margin: float


@dataclass(frozen=True)
class Tally:
    fights: int = 0
    wins: int = 0
    deaths: dict[str, int] = field(default_factory=dict)
    rounds: int = 0
    rounds_squared: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.fights + other.fights,
            self.wins + other.wins,
            dict(Counter(self.deaths) + Counter(other.deaths)),
            self.rounds + other.rounds,
            self.rounds_squared + other.rounds_squared,
        )

    def share(self, count: int) -> Estimate:
        """The far end of Wilson's interval, which stays honest near 0% and 100%."""
        n, seen, z = self.fights, count / self.fights, _Z_95
        centre = (seen + z * z / (2 * n)) / (1 + z * z / n)
        half = z * sqrt(seen * (1 - seen) / n + z * z / (4 * n * n)) / (1 + z * z / n)
        return Estimate(seen, abs(centre - seen) + half)

    @property
    def length(self) -> Estimate:
        mean = self.rounds / self.fights
        variance = max(0, self.rounds_squared / self.fights - mean * mean)
        return Estimate(mean, _Z_95 * sqrt(variance / max(1, self.fights - 1)))


def tally_of(play: Callable[[], Ending], fights: int) -> Tally:
    endings = [play() for _ in range(fights)]
    return Tally(
        fights,
        sum(ending.won for ending in endings),
        dict(Counter(key for ending in endings for key in ending.dead)),
        sum(ending.rounds for ending in endings),
        sum(ending.rounds**2 for ending in endings),
    )
