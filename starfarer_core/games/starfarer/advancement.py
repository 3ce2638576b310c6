"""Experience, levels and training."""

from bisect import bisect_right

from starfarer_core.games.starfarer.rules import Rules

_HIGHEST_LEVEL = 9_999


def xp_needed(rules: Rules, level: int) -> int:
    """Past the table's end, each step exceeds the last by as much as the last two differed."""
    if level < len(rules.xp_for_level):
        return rules.xp_for_level[level]
    third_last, second_last, last = rules.xp_for_level[-3:]
    step = last - second_last
    growth = max(0, step - (second_last - third_last))
    beyond = level - len(rules.xp_for_level) + 1
    return last + step * beyond + growth * beyond * (beyond + 1) // 2


def level_for(rules: Rules, xp: int) -> int:
    return bisect_right(range(_HIGHEST_LEVEL), xp, key=lambda level: xp_needed(rules, level)) - 1
