"""The forms for BareBones Sci-Fi's rolls."""

from dataclasses import dataclass
from fractions import Fraction

from starfarer_core.dice.odds import odds
from starfarer_core.dice.report import Attempt, Line, Modifier, Result, nonzero, statement
from starfarer_core.dice.rolling import roll
from starfarer_core.dice.source import Dice
from starfarer_core.dice.syntax import Expression
from starfarer_core.games.barebones.checks import Check, Contest, Score, flat_score, situation
from starfarer_core.games.barebones.combat import HIT, Attack, Damage, initiative
from starfarer_core.games.barebones.rules import Anchor, Rules
from starfarer_core.widgets.attempt import attempt_widget
from starfarer_core.widgets.form import Form
from starfarer_core.widgets.turn import Turn


def chosen_situation(rules: Rules, form: Form) -> Score:
    return situation(rules, form.optional_number("actions", "Earlier actions") or 0, form.dm())


def _start(turn: Turn) -> tuple[Rules, Form]:
    rules = turn.rules(Rules)
    usual = min(rules.creation.standard_scores)
    turn.form.default(score=usual, other=usual, ours=2, theirs=1, damage="2D", dr=0)
    return rules, turn.form


def _score(form: Form, name: str = "score", reason: str = "score") -> Score:
    return flat_score(form.number(name, f"The {reason}", high=999), reason)


def _check(turn: Turn) -> Attempt:
    rules, form = _start(turn)
    return Check(rules, _score(form) + chosen_situation(rules, form))


def _resistance(turn: Turn) -> Attempt:
    rules, form = _start(turn)
    species = form.choice("species", ["", *rules.species])
    bonus = Modifier(
        rules.species[species].resistance if species else 0, species, Anchor.RESISTANCE
    )
    score = _score(form, reason="ability") + nonzero(bonus) + chosen_situation(rules, form)
    return Check(rules, score, "Resistance", ("Resisted", "Not resisted"))


def _contest(turn: Turn) -> Attempt:
    rules, form = _start(turn)
    return Contest(
        Check(rules, _score(form), "Your side"), Check(rules, _score(form, "other"), "Their side")
    )


@dataclass(frozen=True)
class _Initiative:
    ours: Expression
    theirs: Expression
    modifiers: Score = ()

    def _chance_of(self, lead: int) -> Fraction:
        theirs = odds(self.theirs)
        return sum(
            (
                chance * theirs.chance(lambda other, own=own: (own > other) - (own < other) == lead)  # type: ignore[misc]
                for own, chance in odds(self.ours).chances.items()
            ),
            Fraction(),
        )

    @property
    def chance(self) -> Fraction:
        return self._chance_of(1)

    @property
    def tie(self) -> Fraction:
        return self._chance_of(0)

    def roll(self, dice: Dice) -> Result:
        ours, theirs = Line("You", roll(self.ours, dice)), Line("They", roll(self.theirs, dice))
        first = "You go first" if ours.total > theirs.total else "They go first"
        verdict = "A tie: the higher DEX goes first" if ours.total == theirs.total else first
        return Result(ours.total > theirs.total, (ours, theirs, statement(verdict)))


def _initiative(turn: Turn) -> Attempt:
    rules, form = _start(turn)
    counts = (form.number(side, "INIT", low=1, high=20) for side in ("ours", "theirs"))
    ours, theirs = (initiative(rules, count) for count in counts)
    return _Initiative(ours, theirs)


def chosen_target(rules: Rules, form: Form) -> tuple[int, Check | None]:
    """The target's DR, and its dodge if it tries one."""
    dodge = form.optional_number("dodge", "The dodge score", high=999)
    check = (
        None if dodge is None else Check(rules, flat_score(dodge), "Dodge", ("Dodged", "Struck"))
    )
    return form.optional_number("dr", "DR", high=999) or 0, check


def _attack(turn: Turn) -> Attempt:
    rules, form = _start(turn)
    dr, dodge = chosen_target(rules, form)
    check = Check(rules, _score(form) + chosen_situation(rules, form), "Attack", HIT)
    dice = rules.parse_damage(form["damage"], rules.combat.unarmed_damage)
    return Attack(check, Damage(rules, dice, dr), dodge)


WIDGETS = {
    "check": attempt_widget("Check", "barebones/check.html", _check),
    "resistance": attempt_widget("Resistance", "barebones/resistance.html", _resistance),
    "contest": attempt_widget("Contest", "barebones/contest.html", _contest),
    "initiative": attempt_widget("Initiative", "barebones/initiative.html", _initiative),
    "attack": attempt_widget("Attack", "barebones/attack.html", _attack, follow_up_dice=True),
}
