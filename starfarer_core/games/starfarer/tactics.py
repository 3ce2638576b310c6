"""Play a fight to its end with simple tactics, through the same actions as the tracker."""

from starfarer_core.dice.source import Dice
from starfarer_core.errors import InputError
from starfarer_core.games.forecast import MAX_ROUNDS, Ending
from starfarer_core.games.starfarer import fight_actions as actions
from starfarer_core.games.starfarer import harm
from starfarer_core.games.starfarer.fight import Fight, next_turn, started
from starfarer_core.games.starfarer.rules import Rules

TACTICS = (
    "The party attacks the enemy with the least HP, and enemies pick at random. Everyone uses "
    "their hardest-hitting weapon, moving to reach. Nobody flees. Wounds take the highest stat. "
    "After a win, everyone standing tends the bleeding. A beaten party is left where it falls."
)


def play_out(rules: Rules, fight: Fight, dice: Dice) -> Ending:
    fight = started(fight)
    first = last = fight.round
    for index in range(len(fight.fighters)):
        fight = _face_death(rules, fight, index, dice)
    while len(fight.sides_standing) == 2 and fight.round < first + MAX_ROUNDS:
        last = fight.round
        if fight.is_standing(fight.turn):
            fight = _attack(rules, fight, fight.turn, dice, may_move=True)
        if len(fight.sides_standing) == 2:
            fight = next_turn(fight)[0]
    won = fight.sides_standing == {True}
    while won and (bleeding := _bleeding(fight)) and fight.sides_standing:
        fight = next_turn(_tend(rules, fight, bleeding[0], dice))[0]
    dead = (
        key for key, each in fight.party.items() if each.state == "dead" or each.bleeding_rounds
    )
    return Ending(won, tuple(dead), last - first + 1)


def _attack(rules: Rules, fight: Fight, attacker: int, dice: Dice, *, may_move: bool) -> Fight:
    enemies = fight.enemies_of(attacker)
    if fight.character(attacker):
        enemies.sort(key=lambda index: fight.fighters[index].hp)
    elif enemies:
        enemies = [dice.choose(enemies)]
    for target in enemies:
        try:
            plan = actions.plan_strike(rules, fight, attacker, target, may_move=may_move)
        except InputError:
            continue
        return _face_death(rules, actions.strike(rules, fight, plan, dice)[0], target, dice)
    return (
        actions.close_in(rules, fight, attacker, enemies[0])[0] if enemies and may_move else fight
    )


def _face_death(rules: Rules, fight: Fight, index: int, dice: Dice) -> Fight:
    saved = False
    while character := fight.character(index):
        if character.stat_loss_due:
            highest = max(character.stats, key=character.stats.__getitem__)
            fight = fight.with_character(index, harm.lose_stat(character, highest))
        elif character.state == "dying":
            fight, saved = actions.death_save(rules, fight, index, dice)[0], True
        elif character.state == "last_action":
            fight = _attack(rules, fight, index, dice, may_move=True)
            return fight.with_character(index, harm.die(character))
        elif saved and character.state == "up":
            return _attack(rules, fight, index, dice, may_move=False)
        else:
            break
    return fight


def _bleeding(fight: Fight) -> list[int]:
    """The most urgent first."""
    rounds = {
        i: each.bleeding_rounds for i in range(len(fight.fighters)) if (each := fight.character(i))
    }
    return sorted(filter(rounds.__getitem__, rounds), key=rounds.__getitem__)


def _tend(rules: Rules, fight: Fight, patient: int, dice: Dice) -> Fight:
    if not fight.is_standing(fight.turn):
        return fight
    return actions.aid(
        fight, fight.turn, patient, actions.plan_aid(rules, fight, fight.turn), dice
    )[0]
