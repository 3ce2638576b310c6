"""A character generator for any game: one tap or step by step, with undo and keeping."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from starfarer_core.dice.report import Line
from starfarer_core.dice.source import Dice, RandomDice, require_all_used
from starfarer_core.errors import InputError
from starfarer_core.games.book import Book
from starfarer_core.games.game import AnyCharacter
from starfarer_core.games.library import game_of
from starfarer_core.saves import roster
from starfarer_core.saves.documents import converter, to_json
from starfarer_core.saves.export import checked
from starfarer_core.saves.links import character_link
from starfarer_core.saves.recent import recent_rolls, remember
from starfarer_core.widgets.turn import Action, Turn, Widget

R = TypeVar("R", bound=Book)
D = TypeVar("D")
_MAX_UNDO = 20


@dataclass(frozen=True)
class GeneratorState:
    # Drafts as JSON, oldest first. Only the last is ever parsed.
    drafts: tuple[str, ...] = ()
    roll_id: str = ""
    step_by_step: bool = False
    editing: bool = False
    kept_as: str = ""


@dataclass(frozen=True)
class Creation(Generic[R, D]):
    """A game's side of the generator. `next_step` ends at "done" or "dead"."""

    template: str
    rules: type[R]
    draft: type[D]
    next_step: Callable[[R, D], str]
    decide: Callable[[R, D, Dice], D]
    complete: Callable[[R, D, Dice], D]
    as_character: Callable[[R, D], AnyCharacter]
    view: Callable[[Turn, R, D], dict[str, Any]]
    actions: dict[str, Callable[[Turn, R, D], D]]
    edit_fields: Callable[[R, D], dict[str, object]]


def typed_choice(turn: Turn, label: str) -> str:
    """The button's own text, or else what was typed beside it."""
    text = turn.argument or turn.form.text("own", label, longest=100)
    if not text:
        raise InputError(f"{label} is empty. Type one, or pick a suggestion.")
    turn.form.set(own="")
    return text


class _Generator(Generic[R, D]):
    def __init__(self, creation: Creation[R, D]) -> None:
        self.creation = creation

    def rules(self, turn: Turn) -> R:
        return turn.rules(self.creation.rules)

    def draft(self, state: GeneratorState) -> D:
        return converter.structure(json.loads(("{}", *state.drafts)[-1]), self.creation.draft)

    def finished(self, turn: Turn, draft: D) -> AnyCharacter | None:
        rules = self.rules(turn)
        if self.creation.next_step(rules, draft) not in ("done", "dead"):
            return None
        return self.creation.as_character(rules, draft)

    def view(self, turn: Turn, state: GeneratorState) -> dict[str, Any]:
        rules, draft = self.rules(turn), self.draft(state)
        recent = [roll for roll in recent_rolls(turn.store) if roll.game == turn.game]
        return {
            "rules": rules,
            "state": state,
            "draft": draft,
            "step": self.creation.next_step(rules, draft),
            "ready_made": turn.action == "ready-made",
            "recent": [roll for roll in recent if roll.id != state.roll_id],
            "kept_at": state.kept_as and roster.sheet_address(state.kept_as),
            **self.creation.view(turn, rules, draft),
        }

    def moved_to(self, turn: Turn, state: GeneratorState, draft: D) -> GeneratorState:
        if character := self.finished(turn, draft):
            remember(turn.store, state.roll_id, checked(character))
        drafts = (*state.drafts[-_MAX_UNDO:], to_json(converter.unstructure(draft)))
        return replace(state, drafts=drafts, editing=False, kept_as="")

    def unfinished(self, turn: Turn, state: GeneratorState) -> tuple[str, ...]:
        """Half-made work is not among the recent rolls, so Undo has to bring it back."""
        return () if self.finished(turn, self.draft(state)) else state.drafts

    def announce(self, turn: Turn, draft: D, label: str = "") -> None:
        if character := self.finished(turn, draft):
            verdict = f"{character.name} · {game_of(character).summary(character)}"
            turn.tell([Line(label, verdict=verdict)], link=character_link(character))

    def roll(self, turn: Turn, state: GeneratorState) -> GeneratorState:
        """`adopt` takes over a character that the page has already shown, ready-made."""
        seed = turn.argument or turn.form.text("seed", "The seed") or turn.request.seed
        draft = self.creation.complete(self.rules(turn), self.creation.draft(), RandomDice(seed))
        turn.form.set(seed="", faces="")
        if turn.action != "adopt":
            self.announce(turn, draft, "Ready-made" if turn.action == "ready-made" else "")
        roll_id = roster.new_id(RandomDice(f"id of {turn.request.seed}"))
        return self.moved_to(turn, GeneratorState(self.unfinished(turn, state), roll_id), draft)

    def start(self, turn: Turn, state: GeneratorState) -> GeneratorState:
        turn.lines = ()
        state = GeneratorState(
            self.unfinished(turn, state), roster.new_id(turn.random), step_by_step=True
        )
        return self.moved_to(turn, state, self.creation.draft())

    def change(self, step: Callable[[Turn, R, D], D]) -> Action[GeneratorState]:
        def act(turn: Turn, state: GeneratorState) -> GeneratorState:
            rules = self.rules(turn)
            if not state.drafts:
                return state
            draft = step(turn, rules, self.draft(state))
            require_all_used(turn.dice)
            if not state.step_by_step:
                draft = self.creation.complete(rules, draft, turn.random)
            if turn.lines is None and self.finished(turn, draft):
                turn.say(self.what_changed(turn, self.draft(state), draft))
            return self.moved_to(turn, state, draft)

        return act

    def what_changed(self, turn: Turn, before: D, after: D) -> str:
        old, new = (self.creation.edit_fields(self.rules(turn), each) for each in (before, after))
        fresh = [value for value in new.values() if value not in old.values()]
        named = [value for value in fresh if isinstance(value, str)]
        return f"Now: {', '.join(named)}." if named else "Done."

    def undo(self, turn: Turn, state: GeneratorState) -> GeneratorState:
        if len(state.drafts) < 2:
            return state
        turn.say("Undone.")
        earlier = self.draft(replace(state, drafts=state.drafts[:-1]))
        by_hand = state.step_by_step or not self.finished(turn, earlier)
        return self.moved_to(
            turn, replace(state, drafts=state.drafts[:-2], step_by_step=by_hand), earlier
        )

    def toggle_editing(self, turn: Turn, state: GeneratorState) -> GeneratorState:
        turn.form.set(**self.creation.edit_fields(self.rules(turn), self.draft(state)))
        return replace(state, editing=not state.editing)

    def keep(self, turn: Turn, state: GeneratorState) -> GeneratorState:
        character = self.finished(turn, self.draft(state))
        if not character or state.kept_as:
            return state
        if turn.store.health != "ok":
            # The sheet says what is wrong with storage, and works from the link meanwhile.
            turn.effects["go"] = character_link(character)
            return state
        character_id = roster.add(turn.store, character, turn.random, turn.request.now)
        turn.effects["go"] = roster.sheet_address(character_id)
        return replace(state, kept_as=character_id)


def generator_widget(creation: Creation[Any, Any]) -> Widget[GeneratorState]:
    generator = _Generator(creation)
    steps = {
        **creation.actions,
        "decide": lambda turn, rules, draft: creation.decide(rules, draft, turn.random),
        "finish": lambda turn, rules, draft: creation.complete(rules, draft, turn.random),
    }
    actions: dict[str, Action[GeneratorState]] = {
        **dict.fromkeys(("roll", "ready-made", "adopt"), generator.roll),
        "start": generator.start,
        "undo": generator.undo,
        "editing": generator.toggle_editing,
        "keep": generator.keep,
        **{name: generator.change(step) for name, step in steps.items()},
    }
    return Widget(creation.template, GeneratorState, generator.view, actions, "Character generator")
