"""What every game's fight has: a party, opponents, an order and a turn."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from starfarer_core.errors import InputError
from starfarer_core.games.game import MAX_FIGHTERS, Count, Name


@dataclass(frozen=True, kw_only=True)
class AnyFighter:
    """A character has the `key` of a member of the party. An opponent has a `foe` instead."""

    key: Name = ""
    foe: Any = None


@dataclass(frozen=True, kw_only=True)
class AnyFight(ABC):
    """`fighters` are in turn order, and `turn` is the place of the one who acts now."""

    party: dict[Name, Any] = field(default_factory=dict)
    fighters: tuple[Any, ...] = ()
    round: Count = 0
    turn: Count = 0

    def __post_init__(self) -> None:
        if any(bool(each.foe) == (each.key in self.party) for each in self.fighters):
            raise InputError("Each fighter must be either one of the party or an opponent.")
        if len(self.fighters) > MAX_FIGHTERS:
            raise InputError(f"The limit is {MAX_FIGHTERS} fighters.")

    def name(self, index: int) -> str:
        fighter = self.fighters[index]
        return str((fighter.foe or self.party[fighter.key]).name)

    def with_fighter(self, index: int, **changes: Any) -> Self:
        changed = replace(self.fighters[index], **changes)
        return replace(
            self, fighters=(*self.fighters[:index], changed, *self.fighters[index + 1 :])
        )

    def with_character(self, index: int, character: object) -> Self:
        return replace(self, party=self.party | {self.fighters[index].key: character})

    def opposed(self, first: int, second: int) -> bool:
        return bool(self.fighters[first].foe) != bool(self.fighters[second].foe)

    @abstractmethod
    def is_standing(self, index: int) -> bool: ...

    def enemies_of(self, index: int) -> list[int]:
        return [
            i for i in range(len(self.fighters)) if self.opposed(index, i) and self.is_standing(i)
        ]

    @cached_property
    def sides_standing(self) -> set[bool]:
        """True for the party, and False for its enemies."""
        return {not each.foe for index, each in enumerate(self.fighters) if self.is_standing(index)}

    def in_order(self, order: Sequence[int]) -> Self:
        """Keep these fighters, in this order. The turn stays with its holder, or passes on."""
        fighters = tuple(self.fighters[index] for index in order)
        following = [index for index in sorted(order) if index >= self.turn]
        turn = order.index(following[0]) if following and self.round else 0
        party = {each.key: self.party[each.key] for each in fighters if not each.foe}
        return replace(self, fighters=fighters, party=party, turn=turn)
