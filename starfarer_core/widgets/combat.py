"""The combat tracker for any game: who is in the fight, overrides, undo and the forecast."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from starfarer_core.dice.source import Dice, RandomDice
from starfarer_core.errors import InputError
from starfarer_core.games.book import Book
from starfarer_core.games.fighting import AnyFight
from starfarer_core.games.forecast import Ending, Tally, tally_of
from starfarer_core.games.library import GAMES, Library
from starfarer_core.saves import kept, roster
from starfarer_core.saves.backup import read_backup
from starfarer_core.saves.documents import converter
from starfarer_core.widgets.tracked import Tracked, TrackedState, index_in
from starfarer_core.widgets.turn import Action, Turn, Widget

R = TypeVar("R", bound=Book)
F = TypeVar("F", bound=AnyFight)
GAME_KEY = "gm-game"
FORECAST_FIGHTS = 2_000
_FIRST_BATCH, _LARGEST_BATCH = 20, 150
# With more saved than this, they are unlikely to be one party.
PARTY_SIZE = 8


@dataclass(frozen=True)
class Combat(Generic[R, F]):
    """A game's side of the tracker. Its template is `GAME/combat.html`."""

    game_id: str
    fight: type[F]
    add_character: Callable[[R, F, str, Any], F]
    add_opponents: Callable[[Turn, R, F, int], F]
    end_fight: Callable[[F], F]
    hurt: Callable[[F, int, int], F]
    heal: Callable[[F, int, int], F]
    standing_text: Callable[[F, int], str]
    play_out: Callable[[R, F, Dice], Ending]
    tactics: str
    # Given the place of the fighter whom the GM has tapped, or None.
    view: Callable[[Turn, R, F, int | None], dict[str, Any]]
    steps: dict[str, Callable[[Turn, R, F], F]]

    @property
    def tracked(self) -> Tracked[F]:
        return Tracked(f"fight:{self.game_id}", self.fight, lambda _: self.fight())

    def saved_characters(self, turn: Turn) -> dict[str, Any]:
        return roster.of_kind(turn.store, GAMES[self.game_id].character_type)

    def with_everyone(self, turn: Turn, rules: R, fight: F) -> F:
        for key, character in list(self.saved_characters(turn).items())[:PARTY_SIZE]:
            if character.state != "dead":
                fight = self.add_character(rules, fight, key, character)
        return fight


def game_in_play(turn: Turn) -> str:
    """The game that the GM last chose, for the tools that serve either."""
    chosen = turn.request.game or turn.form["game"] or turn.store.get(GAME_KEY) or ""
    turn.game = chosen if chosen in turn.library else next(iter(turn.library))
    return turn.game


def forecast_job(combats: Mapping[str, Combat[Any, Any]], library: Library, job: list[Any]) -> str:
    if not job:
        return ""
    game_id, house, text, seed, fights = job
    combat, rules, dice = (
        combats[game_id],
        library[game_id].with_house_rules(house),
        RandomDice(seed),
    )
    fight = kept.from_text(text, combat.fight)
    try:
        tally = tally_of(lambda: combat.play_out(rules, fight, dice), fights)
    except InputError as error:
        return json.dumps([seed, str(error)])
    return json.dumps([seed, converter.unstructure(tally)])


def _batch_seed(state: TrackedState) -> str:
    """It names the fight and how far the forecast has got, so a late answer is known for one."""
    return f"{state.seen} {state.forecast.fights if state.forecast else 0}"


def _add_party(combat: Combat[Any, Any], turn: Turn, fight: Any) -> Any:
    rules, kind = turn.book(), GAMES[turn.game].character_type
    if turn.action == "everyone":
        return combat.with_everyone(turn, rules, fight)
    if turn.argument:
        return combat.add_character(
            rules, fight, turn.argument, roster.load(turn.store, turn.argument).character
        )
    for character in read_backup(turn.form["link"]).characters:
        if not isinstance(character, kind):
            raise InputError(f"{character.name} belongs to the other game.")
        key = next((key for key, each in fight.party.items() if each.name == character.name), "")
        if key and not key.startswith("link-"):
            raise InputError(f"{character.name} is in the fight already, from a saved sheet.")
        if key:
            turn.say(f"{character.name} is updated from the link.")
            fight = replace(fight, party=fight.party | {key: character})
        else:
            fight = combat.add_character(
                rules, fight, f"link-{roster.new_id(turn.random)}", character
            )
    turn.form.set(link="")
    return fight


def _override(combat: Combat[Any, Any], turn: Turn, fight: Any) -> Any:
    index = index_in(fight.fighters, turn.argument)
    order = list(range(len(fight.fighters)))
    if turn.action == "remove":
        return fight.in_order([each for each in order if each != index])
    if turn.action in ("earlier", "later"):
        order.insert(max(0, index + (1 if turn.action == "later" else -1)), order.pop(index))
        return fight.in_order(order)
    change = combat.hurt if turn.action == "damage" else combat.heal
    fight = change(fight, index, turn.form.number("amount", "The amount", high=9_999))
    turn.say(combat.standing_text(fight, index))
    return fight


def _steps(combat: Combat[Any, Any]) -> dict[str, Callable[[Turn, Any], Any]]:
    def opponents(turn: Turn, fight: Any) -> Any:
        count = turn.form.optional_number("count", "How many", low=1, high=20) or 1
        return combat.add_opponents(turn, turn.book(), fight, count)

    def own(step: Callable[[Turn, Any, Any], Any]) -> Callable[[Turn, Any], Any]:
        return lambda turn, fight: step(turn, turn.book(), fight)

    overrides = ("remove", "earlier", "later", "damage", "heal")
    return {
        **dict.fromkeys(("join", "everyone"), lambda turn, fight: _add_party(combat, turn, fight)),
        **dict.fromkeys(overrides, lambda turn, fight: _override(combat, turn, fight)),
        "opponents": opponents,
        "end": lambda _, fight: combat.end_fight(fight),
        **{name: own(step) for name, step in combat.steps.items()},
    }


def _view(combat: Combat[Any, Any], turn: Turn, state: TrackedState) -> dict[str, Any]:
    def draw(fight: AnyFight) -> dict[str, Any]:
        rules = turn.book()
        turn.form.default(amount=1, count=1)
        chosen = (
            int(state.chosen) if state.chosen and int(state.chosen) < len(fight.fighters) else None
        )
        contested = len(fight.sides_standing) == 2
        adding = state.panel == "add" or not fight.party or len(fight.party) == len(fight.fighters)
        saved = combat.saved_characters(turn) if adding else {}
        if state.forecasting and contested:
            done = state.forecast.fights if state.forecast else 0
            fights = min(max(_FIRST_BATCH, done), _LARGEST_BATCH, FORECAST_FIGHTS - done)
            job = [turn.game, sorted(rules.house), kept.as_text(fight), _batch_seed(state), fights]
            turn.effects["job"] = json.dumps(["forecast", job])
        elif contested:
            # An empty job starts the second worker, so that a forecast need not wait for it.
            turn.effects["job"] = json.dumps(["forecast", []])
        return {
            "template": f"{turn.game}/combat.html",
            "rules": rules,
            "games": {game_id: book.about.title for game_id, book in turn.library.items()},
            "contested": contested,
            "over": bool(fight.round and fight.party and not contested),
            "adding": adding,
            "saved": {key: each.name for key, each in saved.items() if key not in fight.party},
            "tactics": combat.tactics,
            "forecast_fights": FORECAST_FIGHTS,
            "party_size": PARTY_SIZE,
            **combat.view(turn, rules, fight, chosen),
        }

    return combat.tracked.view(turn, state, draw)


def _forecast(turn: Turn, state: TrackedState) -> TrackedState:
    if turn.action == "job":
        seed, batch = json.loads(turn.request.payload)
        if not state.forecasting or seed != _batch_seed(state):
            return state
        if isinstance(batch, str):
            turn.say(f"The forecast stopped. {batch}")
            return replace(state, forecasting=False)
        tally = (state.forecast or Tally()) + converter.structure(batch, Tally)
        return replace(state, forecast=tally, forecasting=tally.fights < FORECAST_FIGHTS)
    if turn.action == "forecast":
        return replace(state, forecast=None, forecasting=True)
    return replace(state, forecasting=False)


def combat_widget(combats: Mapping[str, Combat[Any, Any]]) -> Widget[TrackedState]:
    by_game = {game_id: each.tracked.actions(_steps(each)) for game_id, each in combats.items()}

    def act(turn: Turn, state: TrackedState) -> TrackedState:
        if turn.action in ("open", "refresh"):
            turn.form.set(game="")
        if turn.argument == "game" and turn.store.health == "ok":
            turn.store.put(GAME_KEY, turn.form["game"])
        game_id = game_in_play(turn)
        before, state = state, combats[game_id].tracked.current(turn, state)
        if state.seen != before.seen:
            # It is another fight now, so the last one's result and panel go.
            turn.lines, state = (), replace(state, panel="")
        if turn.action in ("forecast", "stop", "job"):
            return _forecast(turn, state)
        if turn.action == "refresh":
            state = replace(state, forecast=None, forecasting=False)
        action = by_game[game_id].get(turn.action)
        after = action(turn, state) if action else state
        # After an action, the choice goes back to whoever has the turn.
        stays = turn.action in (
            "choose",
            "panel",
            "edit",
            "refresh",
            "open",
            "damage",
            "heal",
            "resist",
        )
        after = replace(after, panel="") if turn.action in ("award", "end") else after
        return after if stays else replace(after, chosen="")

    names = {name for actions in by_game.values() for name in actions} | {"forecast", "stop", "job"}
    actions: dict[str, Action[TrackedState]] = dict.fromkeys(names, act)
    return Widget(
        "",
        TrackedState,
        lambda turn, state: _view(combats[game_in_play(turn)], turn, state),
        actions,
        "Combat tracker",
    )
