"""Roll an encounter, a patron or a rumor, and send an encounter to the tracker."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, get_args

from starfarer_core.errors import InputError
from starfarer_core.games.starfarer import encounters, fight
from starfarer_core.games.starfarer.encounters import Kind, Meeting
from starfarer_core.games.starfarer.rules import Rules
from starfarer_core.saves import kept
from starfarer_core.widgets.combat import GAME_KEY
from starfarer_core.widgets.starfarer.combat import COMBAT
from starfarer_core.widgets.tracked import TrackedState
from starfarer_core.widgets.turn import Turn, Widget


@dataclass(frozen=True)
class EncounterState:
    meeting: Meeting | None = None
    # What was rolled for, if it did not happen.
    missed: str = ""


def _view(turn: Turn, state: EncounterState) -> dict[str, Any]:
    fighting = False
    with suppress(InputError):
        fighting = (
            bool(state.meeting)
            and len(COMBAT.tracked.value(turn, TrackedState()).sides_standing) == 2
        )
    return {"rules": turn.rules(Rules), "state": state, "fighting": fighting}


ENCOUNTER = Widget("starfarer/encounter.html", EncounterState, _view, title="Encounters")


@ENCOUNTER.on("roll", "anyway")
def _roll(turn: Turn, _: EncounterState) -> EncounterState:
    rules = turn.rules(Rules)
    kind: Kind = next((each for each in get_args(Kind) if each == turn.argument), "encounters")
    if turn.action == "roll":
        happens, line = encounters.does_it_happen(
            rules, turn.dice, searching=bool(turn.form["searching"])
        )
        turn.tell([line])
        if not happens:
            return EncounterState(missed=kind)
    meeting, lines = encounters.what_happens(rules, kind, turn.dice)
    turn.tell(lines)
    return EncounterState(meeting)


@ENCOUNTER.on("track")
def _track(turn: Turn, state: EncounterState) -> EncounterState:
    if not state.meeting:
        return state
    rules, tracked = turn.rules(Rules), COMBAT.tracked
    current = tracked.value(turn, TrackedState())
    current = fight.end_fight(current) if turn.argument == "afresh" else current
    current = current if current.party else COMBAT.with_everyone(turn, rules, current)
    turn.store.put(tracked.key, kept.as_text(fight.meet(rules, current, state.meeting)))
    turn.store.put(GAME_KEY, turn.game)
    turn.effects["go"] = "gm/combat/#tool-combat"
    return replace(state, meeting=None)
