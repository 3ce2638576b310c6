from dataclasses import replace

from starfarer_core.games.barebones import character as barebones
from starfarer_core.games.starfarer.character import Character, Item, Skill

NOTES = 'Owes Ζωή 500 credits 😬\n\n  <b>never</b> trust "Mother" & co\n'
ACE = barebones.Character(
    name="Noor Sato",
    stats={"STR": 50, "DEX": 65, "LOG": 60, "WIL": 65},
    max_bp=25,
    bp=25,
    species="Human",
    resistance=10,
    primary="Pilot",
    secondary="Agent",
    skills=(barebones.Skill("Pilot", 1, ("helm",)),),
    items=(barebones.Item("Slug pistol", "Ranged", "2D"), barebones.Item("Mesh coat", dr=2)),
)


def trained(character=ACE, paths=(), **levels):
    return replace(
        character,
        skills=tuple(barebones.Skill(name, level, paths) for name, level in levels.items()),
    )


PILOT = Character(
    name="Juno Voss",
    stats={"STR": 7, "SPD": 10, "INT": 6, "PRV": 3},
    max_hp=5,
    hp=5,
    age=20,
    skills=(
        Skill("Ranged Combat (pistol)", 1, "common-skills"),
        Skill("Medical", 3, "specialized-skills"),
    ),
    items=(Item("Needler", 1, "ranged", "d6", "Ranged Combat (pistol)"), Item("Trauma kit")),
)
