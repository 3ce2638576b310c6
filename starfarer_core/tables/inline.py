"""Dice that stand inside a result's text."""

import re

from starfarer_core.dice.notation import parse
from starfarer_core.dice.syntax import DiceStyle, Expression
from starfarer_core.errors import InputError
from starfarer_core.wording import quoted

Part = str | Expression

_DICE = r"[0-9]*[dD](?:[0-9]+|%)(?:[kd][hl][0-9]+)?"
_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+"
# A bare 3D is left alone, since it is as often a printer as dice: write [[3D]] to roll it.
_INLINE = re.compile(
    rf"\[\[([^\[\]]+)\]\]|(?<![\w])(?<!\w-)({_DICE}(?: ?[-−+*×x] ?(?:{_DICE}|{_NUMBER}))*)(?!\w)"
)


def split_dice(text: str, style: DiceStyle) -> tuple[Part, ...]:
    """The text in order, as plain pieces and the rolls between them."""
    parts: list[Part] = []
    end = 0
    for found in _INLINE.finditer(text):
        notation = found[1] or found[2].replace(",", "")
        try:
            parts += [text[end : found.start()], parse(notation, style)]
        except InputError as error:
            raise InputError(f"Bad dice {quoted(notation)}: {error}") from error
        end = found.end()
    return tuple(part for part in [*parts, text[end:]] if part != "")
