"""Tell a die that is only named from one that gives a number."""

import re
from collections.abc import Sequence

UNITS = "[cegps]p|GP|[cC]r|hp|HP|ft|km|kg|lbs?|hrs?|p|m|kcr"


_LABELLED = re.compile(
    r"(?i)(#|\b(room|cabin|deck|area|hex|bay|berth|cell|gate|door|level|sector"
    r"|square|model|airlock|block|chamber|corridor|dock|floor|grid|hall|hangar|hatch|locker|pad"
    r"|pier|section|tunnel|vault|vitamin|ward|wing|zone)s? )$"
)
_HARM = re.compile(
    r"(?i) ?(damage|dmg|slashing|piercing|bludgeoning|blast|die\b|dice\b|(de )?daño)"
)
_ARMS = (
    r"(sword|axe|bow|hammer|\b(blade|club|cudgel|dagger|flail|halberd|knife|knive|lance|mace|pistol"
    r"|baton|blaster|carbine|cutlass|laser|musket|revolver|sabre|saber|scimitar|shotgun"
    r"|rapier|rifle|sling|spear|staff|whip|bite|claw|arco|ballesta|bastón|cuchillo|daga|espada"
    r"|hacha|honda|lanza|látigo|martillo|maza|pistola))"
)
# Alone, "Daggers (1d4)" says how many there are.
_WEAPON = re.compile(
    rf"(?i)({_ARMS}|claws|\b(with|wielding) \w*{_ARMS}s)"
    r"(,? |: | ?\(|,? ((that|which) (deals|does)|dealing) )$"
)
# What an item does each time that it is used, or a creature has.
_LASTING = re.compile(
    r"(?i)(\bdeals? an (extra|additional) |\bdmg:? "
    r"|\b(?-i:HD):? |\b(?-i:HP):? [0-9]+ \(|\bto hit, |\bsneak attack \+?)$"
)
_OF_AN_ITEM = re.compile(r"(?i)\b(potion|scroll|wand) of [\w' ]{1,25} \($")
# As in "2d4 +1 arrows", where the 1 is the arrows'.
ITEMS_BONUS = re.compile(rf"(?i)(?<=[0-9] )\+(?=[1-5] (arrows|bolts|bullets|darts|\w*{_ARMS}s?)\b)")
_ARMED = re.compile(r"(?i)weapons?|attacks?|items?|monsters?|creatures?")
_OF_ARMS = re.compile(r"(?i)damage( di[ce]+)?|dmg")
_OF_HEALTH = re.compile(r"(?i)hit di[ce]+|hd")
# The die itself is meant: "a d6", "usage die: d8", "rises to d10", "d20 tests".
_A_DIE = re.compile(
    r"(?i)\b(an?|the|your|their|its|each|every|die( is| of| to|:)?|un|el|tu|su|cada|dado( de|:)?) $"
)
_A_STEP = re.compile(r"(?i)\b((?<!up )to|from|becomes?) $")
_OF_A_DIE = re.compile(r"(?i) (die|dice|table|roll|rolls (have|are|get)|tests?|checks?)\b")
_ANY = re.compile(r"(?i)\b(all|any|every|each|an?|natural) $")
# As in "on a roll of 6 on 1d6", "(damage 1d6)" and "roll 2d6 on the next table".
_A_TARGET = re.compile(
    r"(?i)([0-9]\+? on (an? )?|\(damage:? |\b(re)?roll(ing)? (again )?(on |with |using )?)$"
)
# As in "HD 2, AC 13, bite 1d6".
_IN_A_STAT_LINE = re.compile(r"\b(HD|AC|ML|HP|Morale):? ?[0-9][0-9+*\[\] ]*[,;/][^.()]*$")
# As in "roll 1d4 times" and "roll 2d6 gems".
_COUNTED = re.compile(rf" ?(?:{UNITS})\b| (?!plus|minus|this|unless|versus)[a-z]{{3,}}s\b")
_OF_AN_ATTACK = re.compile(
    rf"(?i)(?! ?[^\W\d])| (each|or|acid|fire|cold|poison|\w*{_ARMS})\b|{_HARM.pattern[4:]}"
)
_WORD = re.compile(r" ?[^\W\d_]")
_ROLLS = re.compile(r"(?i) (\w+ )?(roll|check|test)s?\b")


def is_only_named(text: str, found: re.Match[str]) -> bool:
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
    if _A_TARGET.search(before) and not _COUNTED.match(after):
        return True
    if _OF_AN_ITEM.search(before) and re.match(r"(?i)\)| ?hp\b", after):
        return True
    if (_ANY.search(before) and _ROLLS.match(after)) or _LASTING.search(before):
        return True
    if _IN_A_STAT_LINE.search(before) and _OF_AN_ATTACK.match(after):
        return True
    ends_there = not re.match(r" ?\w", after) or after.startswith((" to d", " instead", " and "))
    if _WEAPON.search(before) and (ends_there or _HARM.match(after)):
        return True
    if re.fullmatch("[dD][0-9%]+", found[2]) and (
        _A_DIE.search(before) or _OF_A_DIE.match(after) or (_A_STEP.search(before) and ends_there)
    ):
        return True
    is_bracketed = before.rfind("(") > before.rfind(")")
    return is_bracketed and bool(_HARM.match(after) or (not has_count and after[:1] in "),/"))


def columns_that_name_dice(names: Sequence[str]) -> set[int]:
    """Hit Dice, and the damage beside a weapon or a creature. A fall's damage is rolled."""
    is_armed = any(map(_ARMED.fullmatch, names))
    return {
        place
        for place, name in enumerate(names)
        if _OF_HEALTH.fullmatch(name) or (is_armed and _OF_ARMS.fullmatch(name))
    }
