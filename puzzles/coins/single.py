"""One fake coin: who is still suspected, and the best weighing, from counts of suspects alone."""

from dataclasses import dataclass

from puzzles.coins.scale import History, Pans, Setup, World


def thirds(cases: int) -> int:
    """The weighings it takes to tell so many cases apart, when each can split them three ways."""
    weighings = 0
    while 3**weighings < cases:
        weighings += 1
    return weighings


@dataclass(frozen=True)
class Suspects:
    """The coins that could be a heavy fake, and those that could be a light one."""

    setup: Setup
    heavy: frozenset[int]
    light: frozenset[int]

    @classmethod
    def after(cls, setup: Setup, history: History) -> "Suspects":
        everyone = frozenset(range(1, setup.coins + 1))
        heavy, light = (everyone if weight in setup.weights else frozenset() for weight in ("heavy", "light"))
        for weighing in history:
            left, right = frozenset(weighing.left), frozenset(weighing.right)
            if weighing.result == "=":
                heavy, light = heavy - left - right, light - left - right
            else:
                low, high = (left, right) if weighing.result == ">" else (right, left)
                heavy, light = heavy & low, light & high
        return cls(setup, heavy, light)

    def worlds(self) -> list[World]:
        return [World((coin,), "heavy") for coin in sorted(self.heavy)] + [
            World((coin,), "light") for coin in sorted(self.light)
        ]

    def genuine(self) -> list[int]:
        return sorted(set(range(1, self.setup.coins + 1)) - self.heavy - self.light)

    def needed(self) -> int | None:
        """Further weighings at worst under best play, or None if no number of them is enough."""
        suspects, padded = len(self.heavy | self.light), bool(self.genuine())
        if self.heavy and self.light and suspects <= 2 and not padded:
            return None
        return _unsorted(suspects, padded) if self.heavy & self.light else thirds(suspects)

    def best(self) -> Pans:
        """A weighing that leaves one fewer needed, whatever its result."""
        genuine = self.genuine()
        if unknown := sorted(self.heavy & self.light):
            # A tilt leaves the weighed coins, each with a direction; a balance leaves the rest.
            count = min(
                (n for n in range(1, len(unknown) + 1) if genuine or (n % 2 == 0 and n < len(unknown))),
                key=lambda n: (
                    max(thirds(n), _unsorted(len(unknown) - n, True)),
                    n % 2,
                    abs(3 * n - 2 * len(unknown)),
                ),
            )
            weighed = unknown[:count] + genuine[: count % 2]
            return tuple(weighed[: len(weighed) // 2]), tuple(sorted(weighed[len(weighed) // 2 :]))
        # Split pairs of like suspects between the pans, until each pan holds a third of them all.
        left: list[int] = []
        right: list[int] = []
        wanted = (len(self.heavy) + len(self.light) + 1) // 3
        for alike in (sorted(self.heavy), sorted(self.light)):
            pairs = min(wanted - len(left), len(alike) // 2)
            left += alike[:pairs]
            right += alike[pairs : 2 * pairs]
        if not left:
            return (min(self.heavy),), (genuine[0],)
        return tuple(sorted(left)), tuple(sorted(right))


def _unsorted(coins: int, padded: bool) -> int:
    """Weighings for coins of unknown direction: k serve (3^k - 1)/2, or one fewer with no genuine coin."""
    return thirds(2 * coins + (1 if padded else 3))
