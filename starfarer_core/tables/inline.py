"""The dice, and the names of other tables, that stand inside a result's text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from starfarer_core.dice.notation import parse
from starfarer_core.dice.syntax import DiceStyle, Expression
from starfarer_core.errors import InputError
from starfarer_core.language import tr
from starfarer_core.wording import grouped, quoted


@dataclass(frozen=True)
class Reference:
    """`[[Another table]]`. Once it has an `id`, no namesake can stand in for that table."""

    name: str
    id: str = ""


Part = str | Expression | Reference

_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+"
_UNITS = "[cegps]p|GP|[cC]r|hp|HP|ft|km|kg|lbs?|hrs?|p|kcr"
# Only these join dice into a word. Chinese has no spaces, and other scripts lend signs for money.
_IN_A_WORD = "[0-9A-Za-z_À-ÖØ-öø-ɏ]"


@cache
def _pattern(*, bare: bool) -> re.Pattern[str]:
    """Anything in [[double brackets]], or plain dice with the sums that follow them."""
    dice = r"[0-9]*[dD](?:[0-9]+|%)(?:[kd][hl][0-9]+)?" + (r"|[0-9]+D" if bare else "")
    rest = rf"(?: ?[-−+*×x] ?(?:{dice}|{_NUMBER})|/[0-9]+)*"
    return re.compile(
        rf"\[\[([^\[\]]+)\]\]|(?<!{_IN_A_WORD})(?<!\w-)(?!D0\b)((?:{dice}){rest})"
        rf"(?:(?!{_IN_A_WORD}|[.,][0-9])|(?=(?:{_UNITS})\b))"
    )


_LABELLED = re.compile(
    r"(?i)(#|\b(room|cabin|deck|area|hex|bay|berth|cell|gate|door|level|sector|square|model)s? )$"
)
_HARM = re.compile(
    r"(?i) ?(damage|dmg|slashing|piercing|bludgeoning|blast|die\b|dice\b|(de )?daño)"
)
_WEAPON = re.compile(
    r"(?i)(sword|axe|bow|hammer|\b(blade|club|cudgel|dagger|flail|halberd|knife|lance|mace|pistol"
    r"|rapier|rifle|sling|spear|staff|whip|bite|claws?|arco|ballesta|bastón|cuchillo|daga|espada|hacha|honda"
    r"|lanza|látigo|martillo|maza|pistola))(,? |: | ?\()$"
)
# The die itself is meant: "a d6", "usage die: d8", "rises to d10", "d20 tests".
_A_DIE = re.compile(
    r"(?i)\b(an?|the|your|their|its|each|every|die( is| of| to|:)?|un|el|tu|su|cada|dado( de|:)?) $"
)
_A_STEP = re.compile(r"(?i)\b((?<!up )to|from|becomes?) $")
_OF_A_DIE = re.compile(r"(?i) (die|dice|table|tests?|checks?)\b")
_ANY = re.compile(r"(?i)\b(all|any|every|each|an?|natural) $")
# As in "on a roll of 6 on 1d6", "(damage 1d6)" and "roll 2d6 on the next table".
_A_TARGET = re.compile(r"(?i)([0-9]\+? on (an? )?|\(damage:? |\b(re)?roll(ing)? (on )?)$")
# As in "HD 2, AC 13, bite 1d6".
_IN_A_STAT_LINE = re.compile(r"\b(HD|AC|ML|HP|Morale):? ?[0-9][0-9+*\[\] ]*[,;/][^.()]*$")
_WORD = re.compile(r" ?[^\W\d_]")
_ROLLS = re.compile(r"(?i) (\w+ )?(roll|check|test)s?\b")
_GERMAN_DIE = re.compile(r"(?<=\b[1-9])[Ww](?=(4|6|8|10|12|20|100)\b)|^W(?=(4|6|8|10|12|20) \w)")
_GOES_ON = r"(?:of|are|is|has|have|with)\b"
# Print sets the minus of 1d4–1 as an en dash, with no spaces.
_SET_MINUS = re.compile(rf"(?:(?<=d[2-9])|(?<=d[12][02]))–(?=[1-3](?![0-9]|[,.][0-9]| {_GOES_ON}))")
_ASIDE = re.compile(rf" [-−] (?=[0-9]+ {_GOES_ON})")


def _is_only_named(text: str, found: re.Match[str]) -> bool:
    """A weapon's die, a die that is spoken of, a room's label, or a colour."""
    before, after = text[max(0, found.start() - 60) : found.start()], text[found.end() :][:20]
    has_count = found[2][0].isdecimal()
    # In "[level]d6" the count is the reader's to fill in.
    if before.endswith(("]", ")")) and not has_count:
        return True
    if _LABELLED.search(before) and (found[2][0] == "D" or before[-1] == "#"):
        return True
    is_added = before.endswith(("+", "−"))
    if re.fullmatch("D[0-9]+", found[2]) and before and not (is_added or _WORD.match(after)):
        return True
    if (_ANY.search(before) and _ROLLS.match(after)) or _A_TARGET.search(before):
        return True
    if _IN_A_STAT_LINE.search(before) and not re.match(rf" ?({_UNITS}|[cC]oins)\b", after):
        return True
    ends_there = not re.match(r" ?\w", after) or after.startswith((" to d", " instead"))
    if _WEAPON.search(before) and (ends_there or _HARM.match(after)):
        return True
    if re.fullmatch("[dD][0-9%]+", found[2]) and (
        _A_DIE.search(before) or _OF_A_DIE.match(after) or (_A_STEP.search(before) and ends_there)
    ):
        return True
    is_bracketed = before.rfind("(") > before.rfind(")")
    return is_bracketed and bool(_HARM.match(after) or (not has_count and after[:1] in "),/"))


MAX_TERMS = 50_000
# Whatever may have to be parsed: a call, dice, or a term of a sum.
_TERM = re.compile(
    rf"\[\[|(?:(?<!{_IN_A_WORD})|(?<=x))[0-9]{{0,9}}[dD][0-9%]|\b[1-9]?[Ww][0-9]"
    r"|[-−+*/×(]\s*[0-9(]|[0-9] ?x ?[0-9]"
)


def require_few_terms(rows: Iterable[Sequence[str]], limit: int = MAX_TERMS) -> None:
    terms = (term for cells in rows for term in _TERM.finditer("\0".join(cells)))
    if next(islice(terms, limit, None), None):
        raise InputError(
            tr(
                "These results hold more than the limit of %(limit)s dice, sums and calls.",
                limit=grouped(limit),
            )
        )


def split_dice(text: str, style: DiceStyle, *, references: bool = False) -> tuple[Part, ...]:
    """The text in order, as plain pieces and the rolls between them.

    With `references`, it is a GM's own text, in which a die may be named and not meant as a roll.
    """
    parts: list[Part] = []
    end = 0
    # A dash that sets off an aside is no minus. The mark that stands in for it is as long.
    searched = (
        _GERMAN_DIE.sub("d", _ASIDE.sub(" ; ", _SET_MINUS.sub("-", text))) if references else text
    )
    for found in _pattern(bare=style.bare_in_text).finditer(searched):
        notation = found[1] or found[2].replace(",", "")
        if references and text[found.start() - 1 : found.start()] == "\\":
            parts.append(text[end : found.start() - 1] + text[found.start() : found.end()])
            end = found.end()
            continue
        if references and found[2] and _is_only_named(text, found):
            continue
        parts.append(text[end : found.start()])
        try:
            parts.append(parse(notation, style))
        except InputError as error:
            if not (references and found[1]):
                raise InputError(
                    tr("Bad dice %(notation)s: %(error)s", notation=quoted(notation), error=error)
                ) from error
            parts.append(Reference(notation.strip()))
        end = found.end()
    return tuple(part for part in [*parts, text[end:]] if part != "")
