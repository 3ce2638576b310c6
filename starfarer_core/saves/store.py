"""The browser's storage, as the core sees it during one action."""

import json
from collections.abc import Mapping
from typing import Literal

from starfarer_core.errors import InputError

Health = Literal["ok", "full", "blocked"]
HOUSE_RULES_KEY = "house-rules"

TROUBLE: dict[Health, str] = {
    "full": "This browser's storage is full, so nothing more can be saved here.",
    "blocked": "This browser is blocking storage, so nothing can be saved here.",
}


class KeyNeededError(Exception):
    """Not a fault: the page reads this key (or `prefix*`) and sends the action again."""


class StorageError(InputError):
    pass


class Store:
    """Reads come from what the page sent. Writes are gathered for the page to make, all or none."""

    def __init__(
        self,
        values: Mapping[str, str],
        supplied: list[str] | None = None,
        health: Health = "ok",
    ) -> None:
        """`supplied` lists the keys and patterns that the page looked up; None means all."""
        self._values = values
        self._supplied = supplied
        self.health = health
        self.reads: list[str] = []
        self.writes: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        self._require(key)
        return self.writes.get(key, self._values.get(key))

    def under(self, prefix: str) -> dict[str, str]:
        """Every record whose key starts with this, by the rest of its key."""
        self._require(prefix + "*")
        return {
            key.removeprefix(prefix): value
            for key, value in {**self._values, **self.writes}.items()
            if key.startswith(prefix) and value is not None
        }

    def put(self, key: str, value: str) -> None:
        if self.health != "ok":
            raise StorageError(TROUBLE[self.health])
        self.writes[key] = value

    def remove(self, key: str) -> None:
        self.writes[key] = None

    def profile(self) -> list[str]:
        """The house rules that are on, each as `game/switch`. A damaged list counts as empty."""
        try:
            return [each for each in json.loads(self.get(HOUSE_RULES_KEY) or "[]") if "/" in each]
        except (ValueError, TypeError):
            return []

    def house_rules(self, game_id: str) -> list[str]:
        prefix = f"{game_id}/"
        return [str(s).removeprefix(prefix) for s in self.profile() if str(s).startswith(prefix)]

    def _require(self, pattern: str) -> None:
        if any(_covers(read, pattern) for read in self.reads):
            return
        self.reads.append(pattern)
        if self._supplied is not None and not any(_covers(s, pattern) for s in self._supplied):
            raise KeyNeededError


def _covers(pattern: str, key: str) -> bool:
    return key.startswith(pattern[:-1]) if pattern.endswith("*") else key == pattern
