"""Figures that the book quotes, worked out from the rules so that they cannot go stale."""

from fractions import Fraction

from starfarer_core.games.barebones.advancement import skill_cost
from starfarer_core.games.barebones.chase import Prospects, prospects
from starfarer_core.games.barebones.checks import Check, Contest, flat_score
from starfarer_core.games.barebones.combat import scaled_damage
from starfarer_core.games.barebones.psionics import Described, described
from starfarer_core.games.barebones.rules import Rules
from starfarer_core.games.barebones.scores import divisor_for, share_text
from starfarer_core.games.barebones.talents import advantages_needed

__all__ = ["advantages_needed", "scaled_damage", "skill_cost"]


def chance(rules: Rules, score: int) -> Fraction:
    return Check(rules, flat_score(score)).chance


def untrained_skills(rules: Rules) -> list[str]:
    return [name for name, skill in rules.skills.items() if skill.untrained]


def score_sum(rules: Rules, skill: str, score: str) -> str:
    entry = rules.skills[skill].scores[score]
    return (
        f"{share_text(divisor_for(rules, entry), entry.ability)} + {rules.scores.per_level} a level"
    )


def in_general(rules: Rules, discipline: str) -> Described:
    return described(rules, discipline)


def chase(
    rules: Rules, pursuer: int, target: int, needs: tuple[int, int] | None = None
) -> Prospects:
    contest = Contest(Check(rules, flat_score(pursuer)), Check(rules, flat_score(target)))
    return prospects(contest, needs or (rules.chase.advantages, rules.chase.advantages))
