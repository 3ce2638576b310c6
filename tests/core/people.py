from starfarer_core.games.starfarer.character import Character, Item, Skill

NOTES = 'Owes Ζωή 500 credits 😬\n\n  <b>never</b> trust "Mother" & co\n'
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
