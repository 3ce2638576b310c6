"""Read dice notation.

roll    = sum [target] [label]
sum     = product {("+" | "-") product}
product = factor {("*" | "/") factor}
factor  = ("+" | "-") factor | "(" sum ")" | dice | number
dice    = [number] "d" [sides] {keep | drop | reroll | "!"}
"""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NoReturn

from starfarer_core.dice.source import D00, D6, Die
from starfarer_core.dice.syntax import (
    Condition,
    DiceStyle,
    Expression,
    Group,
    Node,
    Operation,
    Pool,
)
from starfarer_core.errors import InputError, NotationError
from starfarer_core.wording import PLAIN_SIGNS, quoted

MAX_LENGTH = 300
MAX_NESTING = 20
MAX_DICE = 1_000
MAX_SIDES = 100_000
MAX_NUMBER = 1_000_000_000

_COMPARISON = r">=|<=|≥|≤|>|<|="
_SPELLINGS = {"≥": ">=", "≤": "<=", "vs": ">=", "vs.": ">=", "x": "*"}


@lru_cache(maxsize=256)
def parse(text: str, style: DiceStyle) -> Expression:
    """Parse notation in any letter case and spacing, or raise an error that points at the slip."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"This is {len(text):,} characters long; the limit is {MAX_LENGTH}.")
    if not text.strip():
        raise InputError("Type some dice, such as 2d6+1.")
    return _Parser(text, style).expression()


class _Parser:
    def __init__(self, text: str, style: DiceStyle) -> None:
        self.text = text
        self.plain = text.translate(PLAIN_SIGNS)
        self.style = style
        self.position = 0
        self.dice_so_far = 0

    def expression(self) -> Expression:
        root = self.sum(depth=0)
        target = self.target()
        end = self.here()
        rest = self.text[end:].rstrip()
        label = re.fullmatch(r"#(.*)|\[(.*)\]", rest, re.DOTALL)
        if rest.startswith(")"):
            self.fail("This bracket closes nothing.")
        if rest[:1].isdigit() or rest.startswith("("):
            self.fail("A sign such as + or * is missing here.")
        if re.match(r"[.,][0-9]", rest):
            self.fail("Use whole numbers. For a half, write /2.")
        if rest and not label:
            self.fail(f"{quoted(rest)} is not dice notation. To label a roll, put # before it.")
        name = (label[1] or label[2] or "").strip() if label else ""
        return Expression(self.text[:end].strip(), root, target, name)

    def target(self) -> Condition | None:
        comparison = self.take(rf"{_COMPARISON}|vs\.?")
        if not comparison:
            return None
        sign = -1 if self.take("-") else 1
        number = sign * self.number("A target number must follow here.")
        if comparison == ">=":
            self.take(r"\+(?!\s*[0-9d(])")
        if self.take(r"(?=[-+*/d])") is not None:
            self.fail("A target is one plain number. Put dice and modifiers before it.")
        return Condition(comparison, number)

    def sum(self, depth: int) -> Node:
        node = self.product(depth)
        while symbol := self.take(r"[+-]"):
            node = Operation(symbol, node, self.product(depth))
        return node

    def product(self, depth: int) -> Node:
        node = self.factor(depth)
        while symbol := self.take(r"[*/]|x(?![a-ce-z])"):
            start = self.here()
            right = self.factor(depth)
            if symbol == "/" and right == 0:
                self.fail("This divides by zero.", start)
            node = Operation(symbol, node, right, round_up=self.style.division == "up")
        return node

    def factor(self, depth: int) -> Node:
        start = self.here()
        if depth > MAX_NESTING:
            self.fail(f"Brackets and signs nest too deeply; the limit is {MAX_NESTING}.")
        if sign := self.take(r"[+-]"):
            inner = self.factor(depth + 1)
            return Group(inner, negated=True) if sign == "-" else inner
        if self.take(r"\("):
            inner = self.sum(depth + 1)
            if not self.take(r"\)"):
                self.fail("This bracket is never closed.", start)
            return Group(inner)
        if count := self.take(r"[0-9]+(?=\s*d)"):
            self.take("d")
            return self.pool(int(count), start)
        if self.take(r"d(?![a-ce-jm-qs-z])"):
            return self.pool(1, start)
        return self.number("A number or dice, such as 2d6, must go here.")

    def pool(self, count: int, start: int) -> Pool:
        self.dice_so_far += count
        if count == 0:
            self.fail("Roll at least one die.", start)
        if self.dice_so_far > MAX_DICE:
            self.fail(f"That is too many dice; the limit is {MAX_DICE:,} in one roll.", start)
        pool = self.plain_pool(count)
        seen: set[str] = set()
        while True:
            start = self.here()
            word = self.take(r"(?:k[hl]?|d[hl]|d(?=\s*[0-9])|ro|r)(?![a-z]{3})|!")
            if not word:
                return pool
            kind = {"r": "reroll", "!": "explode"}.get(word[0], "keep or drop")
            if kind in seen:
                self.fail(f"These dice already have a rule to {kind}.", start)
            if pool.tens_and_units and word[0] in "r!":
                self.fail(f"A d66 cannot {kind}.", start)
            seen.add(kind)
            pool = self.modified(pool, word, start)
            self.require_an_end(pool, start)

    def plain_pool(self, count: int) -> Pool:
        start = self.here()
        sides = self.take(r"%|[0-9]+") or str(self.style.sides)
        if sides == "66":
            return Pool(count, D6, count, tens_and_units=True)
        if sides == "00":
            return Pool(count, D00, count)
        high = 100 if sides == "%" else int(sides)
        if high == 0:
            self.fail("A die needs at least one side.", start)
        if high > MAX_SIDES:
            self.fail(f"That is too many sides; the limit is {MAX_SIDES:,}.", start)
        return Pool(count, Die(high), count)

    def modified(self, pool: Pool, word: str, start: int) -> Pool:
        if word == "!":
            return replace(pool, explode=True)
        if word[0] == "r":
            comparison = self.take(_COMPARISON) or "="
            faces = Condition(comparison, self.number("Say which face to reroll, as in r1."))
            return replace(pool, reroll=faces, reroll_once=word == "ro")
        number = int(self.take(r"[0-9]+") or 1)
        keep = number if word[0] == "k" else pool.count - number
        if keep < 1:
            self.fail("That leaves no dice to add up.", start)
        if keep > pool.count:
            self.fail(f"You cannot keep {keep} dice out of {pool.count}.", start)
        return replace(pool, keep=keep, keep_highest=word not in ("kl", "dh"))

    def require_an_end(self, pool: Pool, start: int) -> None:
        faces = pool.die.faces
        standing = len(faces)
        if pool.reroll and not pool.reroll_once:
            standing -= sum(map(pool.reroll.holds, faces))
        if standing == 0:
            self.fail("Every face is rerolled, so the roll would never end.", start)
        top_rerolled = standing < len(faces) and pool.reroll and pool.reroll.holds(pool.die.high)
        if pool.explode and standing == 1 and not top_rerolled:
            self.fail("Every face explodes, so the roll would never end.", start)
        if pool.count * len(faces) > standing * MAX_DICE * 10:
            self.fail(
                f"So many faces are rerolled that this would pass the limit of "
                f"{MAX_DICE * 10:,} throws.",
                start,
            )

    def number(self, complaint: str) -> int:
        start = self.here()
        digits = self.take(r"[0-9]+") or self.fail(complaint)
        if int(digits) > MAX_NUMBER:
            self.fail(f"That number is too large; the limit is {MAX_NUMBER:,}.", start)
        return int(digits)

    def here(self) -> int:
        """The position of the next character that is not white space."""
        return len(self.plain) - len(self.plain[self.position :].lstrip())

    def take(self, pattern: str) -> str | None:
        found = re.compile(pattern, re.IGNORECASE).match(self.plain, self.here())
        if not found:
            return None
        self.position = found.end()
        token = found[0].lower()
        return _SPELLINGS.get(token, token)

    def fail(self, message: str, position: int | None = None) -> NoReturn:
        raise NotationError(message, self.text, self.here() if position is None else position)
