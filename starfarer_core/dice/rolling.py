"""Roll a parsed expression, keeping every face."""

from dataclasses import dataclass, replace

from starfarer_core.dice.source import Dice
from starfarer_core.dice.syntax import MAX_EXPLOSIONS, Expression, Group, Node, Pool


@dataclass(frozen=True)
class Face:
    die: str
    value: int
    kept: bool = True

    @property
    def shown(self) -> str:
        return f"{self.value:02}" if self.die == "d00" else str(self.value)

    def __str__(self) -> str:
        return self.shown if self.kept else f"~{self.shown}~"


@dataclass(frozen=True)
class Roll:
    """A total, the faces in the order thrown, and the sum written out, such as `[4, 3] + 1`."""

    total: int
    faces: tuple[Face, ...]
    working: str


def roll(expression: Expression, dice: Dice) -> Roll:
    return _roll_node(expression.root, dice)


def _roll_node(node: Node, dice: Dice) -> Roll:
    if isinstance(node, int):
        return Roll(node, (), str(node))
    if isinstance(node, Pool):
        return _roll_pool(node, dice)
    if isinstance(node, Group):
        inner = _roll_node(node.inner, dice)
        if node.negated:
            return Roll(-inner.total, inner.faces, f"−{inner.working}")
        return replace(inner, working=f"({inner.working})")
    left, right = _roll_node(node.left, dice), _roll_node(node.right, dice)
    symbol = {"-": "−", "*": "×", "/": "÷"}.get(node.symbol, node.symbol)
    return Roll(
        node.apply(left.total, right.total),
        left.faces + right.faces,
        f"{left.working} {symbol} {right.working}",
    )


def _roll_pool(pool: Pool, dice: Dice) -> Roll:
    throws = [_roll_die(pool, dice) for _ in range(pool.count)]
    ranked = sorted(range(pool.count), key=lambda i: throws[i][0], reverse=pool.keep_highest)
    kept = set(ranked[: pool.keep])
    faces = tuple(
        face if index in kept else replace(face, kept=False)
        for index, (_, thrown) in enumerate(throws)
        for face in thrown
    )
    total = sum(throws[index][0] for index in kept)
    return Roll(total, faces, f"[{', '.join(map(str, faces))}]")


def _roll_die(pool: Pool, dice: Dice) -> tuple[int, list[Face]]:
    """One die's value, and every face thrown to get it."""
    name = pool.die.name
    if pool.tens_and_units:
        tens, units = dice.roll(pool.die), dice.roll(pool.die)
        return tens * 10 + units, [Face(name, tens), Face(name, units)]
    faces: list[Face] = []
    total = 0
    for _ in range(MAX_EXPLOSIONS + 1):
        value = dice.roll(pool.die)
        while pool.reroll and pool.reroll.holds(value):
            faces.append(Face(name, value, kept=False))
            value = dice.roll(pool.die)
            if pool.reroll_once:
                break
        faces.append(Face(name, value))
        total += value
        if not (pool.explode and value == pool.die.high):
            break
    return total, faces
