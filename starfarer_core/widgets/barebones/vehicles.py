"""The tracker for fights between vehicles."""

from dataclasses import replace
from typing import Any

from starfarer_core.games.barebones import vehicles
from starfarer_core.games.barebones.character import Character
from starfarer_core.games.barebones.rules import Rules
from starfarer_core.games.barebones.vehicles import Battle, Bridge
from starfarer_core.saves import roster
from starfarer_core.widgets import editing
from starfarer_core.widgets.attempt import or_excuse
from starfarer_core.widgets.tracked import Tracked, TrackedState, index_in
from starfarer_core.widgets.turn import Turn, Widget

TRACKED = Tracked("vehicles", Battle, lambda _: Battle())


def _bridge(turn: Turn, battle: Battle, place: str) -> Bridge:
    return Bridge(turn.rules(Rules), battle, index_in(battle.ships, place))


def _view(turn: Turn, state: TrackedState) -> dict[str, Any]:
    def draw(battle: Battle) -> dict[str, Any]:
        rules, form = turn.rules(Rules), turn.form
        form.default(evade="on")
        bridges = [Bridge(rules, battle, index) for index in range(len(battle.ships))]
        chosen = next(
            (b for b in bridges if str(b.index) == state.chosen), bridges[0] if bridges else None
        )
        values = {"rules": rules, "bridges": bridges, "chosen": chosen, "attempts": {}}
        if not chosen:
            return values
        dm = or_excuse(form.dm)
        dm = 0 if isinstance(dm, str) else dm
        attempts: dict[str, object] = {
            f"fire:{chosen.index}:{other.index}": or_excuse(
                vehicles.plan_attack, chosen, other, evade=bool(form["evade"]), dm=dm
            )
            for other in bridges
            if other is not chosen
        }
        attempts["repair"] = or_excuse(vehicles.plan_repair, chosen, dm)
        attempts["helm"] = or_excuse(chosen.check, "helm", "maneuvers", dm)
        attempts["communications"] = or_excuse(chosen.check, "communications", "signals", dm)
        people = (
            battle.party | roster.of_kind(turn.store, Character) if state.panel == "crew" else {}
        )
        return values | {"attempts": attempts, "people": {k: c.name for k, c in people.items()}}

    return TRACKED.view(turn, state, draw)


def _launch(turn: Turn, battle: Battle) -> Battle:
    rules = turn.rules(Rules)
    sample = rules.sample_vehicles[turn.form.choice("sample", rules.sample_vehicles)]
    return vehicles.launch(rules, battle, sample)


def _fire(turn: Turn, battle: Battle) -> Battle:
    gunner, target = (_bridge(turn, battle, place) for place in turn.argument.split(":"))
    attack = vehicles.plan_attack(gunner, target, evade=bool(turn.form["evade"]), dm=turn.form.dm())
    battle, lines = vehicles.fire(gunner, target, attack, turn.dice)
    turn.tell(lines)
    return battle


def _repair(turn: Turn, battle: Battle) -> Battle:
    battle, lines = vehicles.repair(_bridge(turn, battle, turn.argument), turn.dice, turn.form.dm())
    turn.tell(lines)
    return battle


def _post_check(turn: Turn, battle: Battle) -> Battle:
    bridge = _bridge(turn, battle, turn.argument)
    post = next(each for each in bridge.rules.posts if each == turn.action)
    doing = "maneuvers" if post == "helm" else "signals"
    turn.tell(bridge.check(post, doing, turn.form.dm()).roll(turn.dice).lines)
    return battle.with_ship(bridge.index, bridge.acted(post))


def _seat(turn: Turn, battle: Battle) -> Battle:
    """The field is named `seat.SHIP.POST`."""
    _, place, wanted = turn.argument.split(".")
    bridge, key = _bridge(turn, battle, place), turn.form[turn.argument]
    seats = {post: who for post, who in bridge.ship.seats.items() if post != wanted}
    seats |= {post: key for post in bridge.rules.posts if post == wanted and key}
    battle = battle.with_ship(bridge.index, replace(bridge.ship, seats=seats))
    seated = {who for ship in battle.ships for who in ship.seats.values()}
    people = battle.party | roster.of_kind(turn.store, Character)
    return replace(battle, party={who: each for who, each in people.items() if who in seated})


def _new_round(turn: Turn, state: TrackedState) -> TrackedState:
    def step(battle: Battle) -> Battle:
        battle, lines = vehicles.new_round(turn.rules(Rules), battle, turn.dice)
        turn.tell(lines)
        return battle

    return replace(TRACKED.apply(turn, state, step), chosen="")


def _fire_and_pass_on(turn: Turn, state: TrackedState) -> TrackedState:
    """As in a fight on foot, tapping the same name again takes a further action."""
    after = TRACKED.change(_fire)(turn, state)
    gunner = int(turn.argument.partition(":")[0])
    ships = TRACKED.value(turn, after).ships
    waiting = (index for index in range(gunner + 1, len(ships)) if ships[index].bp)
    return replace(after, chosen=str(next(waiting, gunner)))


_ACTIONS = TRACKED.actions(
    {
        "launch": _launch,
        "edit seat": _seat,
        "repair": _repair,
        "helm": _post_check,
        "communications": _post_check,
        "remove": lambda turn, battle: editing.without_entry(battle, f"ships.{turn.argument}"),
        "end": lambda turn, battle: vehicles.end_fight(battle, in_port=turn.argument == "port"),
    }
)


VEHICLES = Widget(
    "barebones/vehicles.html",
    TrackedState,
    _view,
    _ACTIONS | {"round": _new_round, "fire": _fire_and_pass_on},
    "Vehicle combat",
)
