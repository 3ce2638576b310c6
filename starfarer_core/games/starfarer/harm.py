"""Damage, healing, and everything that follows from reaching 0 HP."""

from dataclasses import replace

from starfarer_core.dice.report import Line, Modifier
from starfarer_core.dice.source import Dice
from starfarer_core.errors import InputError
from starfarer_core.games.starfarer.character import Character, Condition
from starfarer_core.games.starfarer.death import Aftermath, DeathSave, SaveAndEffect, roll_effect
from starfarer_core.games.starfarer.describing import condition_text
from starfarer_core.games.starfarer.rules import Anchor, Rules, Stat


def _require(character: Character, *states: Condition) -> None:
    if character.state not in states:
        now = condition_text(character).lower() or "on their feet"
        raise InputError(f"That cannot happen now. {character.name}: {now}.")


def take_damage(character: Character, damage: int) -> Character:
    if damage <= 0 or character.state in ("dead", "last_action"):
        return character
    hp = max(0, character.hp - damage)
    return replace(character, hp=hp, condition=character.condition if hp else "dying")


def heal(character: Character, amount: int) -> Character:
    """Any healing wakes a character who is not bleeding out. A Death Save has to come first."""
    _require(character, "up", "downed", "unconscious")
    healed = _with_more_hp(character, amount)
    wakes = healed.hp and character.condition == "unconscious" and not character.bleeding_rounds
    return replace(healed, condition="up") if wakes else healed


def _with_more_hp(character: Character, amount: int) -> Character:
    return replace(character, hp=max(character.hp, min(character.max_hp, character.hp + amount)))


def death_save(rules: Rules, character: Character) -> SaveAndEffect:
    return SaveAndEffect(DeathSave(rules, character.stats[rules.death.stat]), character.death_saves)


def make_death_save(
    rules: Rules, character: Character, dice: Dice
) -> tuple[Character, tuple[Line, ...]]:
    _require(character, "dying")
    if character.stat_loss_due:
        raise InputError("First choose the stat to lose for the last wound.")
    result = death_save(rules, character).save.roll(dice)
    if not result.success:
        return die(character), result.lines
    aftermath = roll_effect(rules, character.death_saves, dice)
    survivor = replace(character, death_saves=character.death_saves + 1, condition="unconscious")
    return _suffer(survivor, aftermath), result.lines + aftermath.lines


def _suffer(character: Character, aftermath: Aftermath) -> Character:
    amount = max(0, aftermath.amount)
    match aftermath.effect:
        case "rally":
            return replace(_with_more_hp(character, amount), condition="up")
        case "downed":
            return replace(_with_more_hp(character, amount), condition="downed")
        case "stat_loss":
            return replace(character, stat_loss_due=amount)
        case "bleeding":
            # A second wound does not buy more time than the first left.
            rounds = min(character.bleeding_rounds or amount, amount)
            return replace(character, bleeding_rounds=rounds)
        case "last_action":
            return replace(character, condition="last_action")
    return character


def die(character: Character) -> Character:
    return replace(character, condition="dead", hp=0, bleeding_rounds=0, stat_loss_due=0)


def knock_out(character: Character) -> Character:
    """The GM waives the save."""
    _require(character, "dying")
    return replace(character, condition="unconscious")


def lose_stat(character: Character, stat: Stat) -> Character:
    left = max(0, character.stats[stat] - character.stat_loss_due)
    weaker = replace(character, stats=character.stats | {stat: left}, stat_loss_due=0)
    return weaker if left else die(weaker)


def bleed(character: Character) -> Character:
    """One round ends."""
    if character.bleeding_rounds == 1:
        return die(character)
    return replace(character, bleeding_rounds=max(0, character.bleeding_rounds - 1))


def stop_bleeding(character: Character) -> Character:
    return replace(character, bleeding_rounds=0)


def get_up(rules: Rules, character: Character) -> Character:
    """Stand, or wake."""
    _require(character, "downed", "unconscious")
    if character.condition == "unconscious" and character.bleeding_rounds:
        raise InputError("Nobody wakes while they are bleeding out.")
    return replace(character, condition="up", hp=max(character.hp, rules.death.waking_hp))


def last_action_modifiers(rules: Rules, character: Character) -> tuple[Modifier, ...]:
    bonuses = (row.amount for row in rules.death_effects if row.effect == "last_action")
    if character.state != "last_action":
        return ()
    return (Modifier(next(bonuses, 0), "last action", Anchor.EFFECT),)


def after_acting(character: Character) -> Character:
    return die(character) if character.state == "last_action" else character
