"""The chase tracker."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from starfarer_core.dice.report import total_of
from starfarer_core.errors import InputError
from starfarer_core.games.barebones import chase
from starfarer_core.games.barebones.character import Character
from starfarer_core.games.barebones.chase import Chase, Side
from starfarer_core.games.barebones.rules import Rules
from starfarer_core.games.barebones.vehicles import Bridge
from starfarer_core.saves import roster
from starfarer_core.widgets.barebones import vehicles
from starfarer_core.widgets.tracked import Tracked, TrackedState
from starfarer_core.widgets.turn import Turn, Widget

# How many saved characters the lists of runners offer.
_NEWEST = 40


def _empty(turn: Turn) -> Chase:
    score = turn.rules(Rules).vehicles.crew_score
    return Chase(Side("Pursuer", score), Side("Target", score))


TRACKED = Tracked("chase", Chase, _empty)


def _runners(turn: Turn) -> dict[str, Side]:
    """Whoever could take a side: the vehicles in the tracker, and saved characters on foot."""
    rules, sides = turn.rules(Rules), {}
    with suppress(InputError):
        battle = vehicles.TRACKED.value(turn, TrackedState())
        for index, ship in enumerate(battle.ships):
            bridge = Bridge(rules, battle, index)
            with suppress(InputError):
                score = total_of(bridge.score("helm"))
                sides[f"ship-{index}"] = Side(ship.vehicle.name, score, bridge.tactician_level)
    for key, character in islice(roster.of_kind(turn.store, Character).items(), _NEWEST):
        sides[key] = Side(f"{character.name[:180]} on foot", character.stats[rules.chase.on_foot])
    return sides


def _view(turn: Turn, state: TrackedState) -> dict[str, Any]:
    def draw(value: Chase) -> dict[str, Any]:
        rules = turn.rules(Rules)
        contest, needs = chase.contest_of(rules, value), chase.needs_of(rules, value)
        runners = _runners(turn) if not value.started else {}
        return {
            "rules": rules,
            "contest": contest,
            "needs": needs,
            "prospects": chase.prospects(contest, needs, value.position),
            "outcome": chase.outcome(rules, value),
            "runners": {key: f"{side.name} ({side.score})" for key, side in runners.items()},
        }

    return TRACKED.view(turn, state, draw)


def _round(turn: Turn, value: Chase) -> Chase:
    value, lines = chase.play_round(turn.rules(Rules), value, turn.dice)
    turn.tell(lines)
    return value


def _take_side(turn: Turn, value: Chase) -> Chase:
    """The field is named `from.pursuer` or `from.target`."""
    side = _runners(turn).get(turn.form[turn.argument])
    turn.form.set(**{turn.argument: ""})
    if not side:
        return value
    return (
        replace(value, pursuer=side)
        if turn.argument == "from.pursuer"
        else replace(value, target=side)
    )


def _reset(_: Turn, value: Chase) -> Chase:
    pursuer, target = (replace(side, advantages=0) for side in (value.pursuer, value.target))
    return Chase(pursuer, target, value.faster)


_ACTIONS = TRACKED.actions(
    {
        "roll": _round,
        "begin": lambda _, value: replace(value, started=True),
        "reset": _reset,
        "edit from": _take_side,
    }
)


CHASE = Widget("barebones/chase.html", TrackedState, _view, _ACTIONS, "Chase")
