"""A whole document in a link's fragment, which browsers never send to a server."""

import base64
import re
import zlib
from typing import Any
from urllib.parse import unquote

from starfarer_core.errors import InputError
from starfarer_core.games.game import AnyCharacter
from starfarer_core.saves.documents import read_json, to_json
from starfarer_core.saves.export import export, from_export

SHEET_PAGE = "characters/sheet/"
MAX_LINK = 1_000_000
MAX_UNPACKED = 4_000_000
_CUT_OFF = "This link is cut off: its end is missing. Ask for it again, or for the file."
_DAMAGED = "This link is damaged: part of it has changed. Ask for it again, or for the file."


def pack(document: object) -> str:
    packed = zlib.compress(to_json(document).encode(), 9)
    # Chat programs drop a link's last character if it looks like punctuation, as - and _ do.
    text = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return text + "A" * text.endswith(("-", "_"))


def unpack(text: str) -> Any:
    if len(text) > MAX_LINK:
        raise InputError(f"This link is longer than the limit of {MAX_LINK:,} characters.")
    # E-mail wraps long links, and sentences end them with punctuation.
    letters = re.split(r"[^A-Za-z0-9_-]", "".join(unquote(text).split()), maxsplit=1)[0]
    letters = letters[:-1] if len(letters) % 4 == 1 else letters
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(letters + "=="), MAX_UNPACKED + 1)
        if len(data) > MAX_UNPACKED:
            raise InputError(
                f"This link unpacks to more than the limit of {MAX_UNPACKED // 1_000_000} MB."
            )
        if not inflater.eof:
            raise InputError(_CUT_OFF)
        return read_json(data.decode())[0]
    except (zlib.error, ValueError) as error:
        raise InputError(_DAMAGED) from error


def character_link(character: AnyCharacter) -> str:
    """The address, from the site's root."""
    return f"{SHEET_PAGE}#c={pack(export(character))}"


def is_character_link(text: str) -> bool:
    return not text.lstrip("\ufeff \t\r\n").startswith(("{", "[")) and "#c=" in text


def from_character_link(link: str) -> AnyCharacter:
    return from_export(unpack(link.partition("#c=")[2]))
