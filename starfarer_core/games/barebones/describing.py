"""A character in words, for lists, chat and the terminal."""

from collections import Counter

from starfarer_core.dice.report import total_of
from starfarer_core.games.barebones.character import Character
from starfarer_core.games.barebones.rules import ABILITIES, Item, Rules
from starfarer_core.games.barebones.scores import can_use, initiative_dice, skill_score
from starfarer_core.games.game import Glance


def condition_text(character: Character) -> str:
    return "" if character.state == "up" else character.state.capitalize()


def summary(character: Character) -> str:
    parts = [
        f"{character.species} {character.primary}".strip(),
        f"BP {character.bp}/{character.max_bp}",
        condition_text(character),
        _abilities(character),
    ]
    return " · ".join(filter(None, parts))


def item_text(item: Item) -> str:
    details = filter(None, (item.damage if item.score else "", item.dr and f"DR {item.dr}"))
    return " ".join([item.name, *(f"({each})" for each in details)])


def as_text(rules: Rules, character: Character) -> str:
    scores = (
        f"{score} {total_of(skill_score(rules, character, skill, score))}"
        for skill, entry in rules.skills.items()
        if can_use(rules, character, skill)
        for score in entry.scores
    )
    paths = Counter(path for skill in character.skills for path in skill.paths)
    details = {
        "Condition": condition_text(character),
        "Skills": f"primary {character.primary}, secondary {character.secondary}; "
        + ", ".join(
            f"{skill.name} level {skill.level}" for skill in character.skills if skill.level
        ),
        "Scores": ", ".join(scores),
        "Paths": ", ".join(f"{path} ×{n}" if n > 1 else path for path, n in paths.items()),
        "Disciplines": ", ".join(character.disciplines),
        "Trait": character.trait,
        "Descriptors": "; ".join(character.descriptors),
        "Moral code": ", ".join(character.morals),
        "Languages": ", ".join(character.languages),
        "Items": ", ".join(map(item_text, character.items)),
        "Devices": ", ".join(device.name for device in character.devices),
        "Notes": character.notes,
    }
    derived = f"DR {character.dr}, INIT {initiative_dice(rules, character)}, MOV {character.move}"
    return "\n".join(
        [
            f"{character.name} ({rules.about.title})",
            f"{character.species}, rank {character.rank}, {character.dp} DP, "
            f"{character.credits} credits",
            _abilities(character),
            f"BP {character.bp}/{character.max_bp}, {derived}",
            *(f"{label}: {text}" for label, text in details.items() if text),
        ]
    )


def _abilities(character: Character) -> str:
    return ", ".join(f"{ability} {character.stats[ability]}" for ability in ABILITIES)


def at_a_glance(_: Rules, character: Character) -> Glance:
    details = f"DR {character.dr} · {character.dp} DP"
    return Glance(
        character.name, character.bp, character.max_bp, "BP", condition_text(character), details
    )
