"""What every format is read into, and the one step from that to a table."""

import re
from dataclasses import dataclass

from starfarer_core.dice.notation import parse
from starfarer_core.dice.odds import odds
from starfarer_core.errors import DataError, InputError
from starfarer_core.language import later, tr, trn
from starfarer_core.tables.own import (
    MAX_CELL,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_TITLE,
    STYLE,
    OwnTable,
    ready_to_roll,
)
from starfarer_core.tables.spans import is_span, parse_span
from starfarer_core.wording import grouped, quoted

DICE_IN_TEXT = re.compile(r"(?i)(?<!\w)[0-9]*d(?:[0-9]+|%)(?: ?[+-] ?[0-9]+)?(?!\w)")
# As in xd6, where the rules say how many.
_SOME_DICE = r"(?<!\w)[nxNX#?][dD][0-9]+\b"
# In English, Spanish, Portuguese, French, Italian and German.
ROLL_HEADING = re.compile(
    r"(?i)((die|dice|total|modified|your|random) )?(roll|throw)s?( (result|total|range)| ?[+(].*)?"
    r"|(die|dice)( result| total| range)?|range|dados?|tirada|rolagem|dés?|jet|tiro|wurf|würfel"
    rf"|{_SOME_DICE}"
)
# German has 2W6, and Czech and Polish 2k6.
_FOREIGN_DICE = re.compile(r"(?<!\w)([1-9]?)[WwKk](4|6|8|10|12|20|66|100)\b")
_SHOWN_FAULTS = 5
_USUAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100)
_OFFERED_DICE = ("d4", "d6", "d8", "d10", "2d6", "d12", "3d6", "2d10", "d20", "d100")
_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
_MANGLED = re.compile(
    rf"[0-9]{{1,4}}[-/. ]+{_MONTH}.*|{_MONTH}[-/. ]+[0-9]{{1,4}}.*"
    r"|[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}.*|[0-9]+:[0-9]{2}(:[0-9]{2})?.{0,3}"
    r"|[34][0-9]{4}",
    re.IGNORECASE,
)
_FORMULA_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|ERROR!|#+)|Err:[0-9]{3}")


@dataclass(frozen=True)
class Entry:
    """One row of cells, and the line of the text that it starts on."""

    line: int
    cells: tuple[str, ...]
    # Whether a blank line or a rule comes after it.
    set_apart: bool = False
    bulleted: bool = False


@dataclass(frozen=True)
class Grid:
    """The first of `titles` names it, and any may name its dice. `keyed` rows have ranges."""

    titles: tuple[str, ...]
    header: Entry | None
    rows: tuple[Entry, ...]
    keyed: bool
    # False for what could be rolled, but stands on a page that does not say so.
    is_random: bool = True
    # What links call it, besides its title.
    anchors: tuple[str, ...] = ()
    # What its reader could not make out.
    fault: InputError | None = None

    @property
    def title(self) -> str:
        """Other tables call "d6 Storms" and "Storms (d6)" by the name Storms."""
        dice = f"(?:{DICE_IN_TEXT.pattern.removeprefix('(?i)')}|{_FOREIGN_DICE.pattern})"
        pattern = rf"(?i)^{dice}|[(\[](roll )?{dice}[)\]]:?$|(\broll (an? )?)?{dice}:?$"
        bare = (re.sub(pattern, "", each[: 2 * MAX_TITLE]).strip(" :-–—") for each in self.titles)
        return next(filter(None, bare), "")[:MAX_TITLE]

    @property
    def dice_named(self) -> list[str]:
        return DICE_IN_TEXT.findall(with_english_dice(" ".join(self.titles)))

    @property
    def heading(self) -> str:
        return self.header.cells[0] if self.header and self.keyed else ""


class WhichDiceError(InputError):
    def __init__(self, message: str, options: list[str]) -> None:
        super().__init__(message)
        self.options = options


class WhichHeaderError(InputError):
    pass


def is_dice(text: str) -> bool:
    """Dice and sums alone: "d6 Weather" is a heading, and not a roll with a label."""
    try:
        is_bare = re.fullmatch(r"(?i)[-+*/()0-9 d%khl!rof<>=]+", text)
        return bool(is_bare and re.search(r"(?i)d[0-9%]|[0-9]d", text) and parse(text, STYLE))
    except InputError:
        return False


def with_english_dice(text: str) -> str:
    return _FOREIGN_DICE.sub(r"\1d\2", text)


def says_to_roll(heading: str) -> bool:
    return bool(is_dice(heading) or DICE_IN_TEXT.search(heading) or ROLL_HEADING.fullmatch(heading))


def check_row(entry: Entry, *, keyed: bool, header: Entry | None = None) -> None:
    key, line = entry.cells[0], entry.line
    if broken := next(filter(_FORMULA_ERROR.fullmatch, entry.cells), None):
        raise InputError(
            tr(
                "Line %(line)s: %(text)s is a spreadsheet's error. Type it again.",
                line=line,
                text=quoted(broken),
            )
        )
    if max(map(len, entry.cells)) > MAX_CELL:
        raise InputError(
            tr(
                "Line %(line)s has a cell past the limit of %(limit)s characters.",
                line=line,
                limit=grouped(MAX_CELL),
            )
        )
    if len(entry.cells) > MAX_COLUMNS + keyed:
        raise InputError(
            tr(
                "Line %(line)s goes past the limit of %(limit)s columns.",
                line=line,
                limit=MAX_COLUMNS,
            )
        )
    # A date may be saved as a count of days, but a large die has such faces too.
    is_a_face = header and key.isdecimal() and re.search("[0-9]{5}", header.cells[0])
    if any(entry.cells[1:]) and _MANGLED.fullmatch(key) and not is_a_face:
        raise InputError(
            tr(
                "Line %(line)s: %(key)s looks like a range that a spreadsheet has turned "
                "into a date. Format the column as text, and type it again, or write it as "
                "1 to 2.",
                line=line,
                key=quoted(key),
            )
        )
    if keyed and not is_span(key):
        try:
            parse_span(key)
        except InputError as error:
            raise InputError(
                tr("Line %(line)s: %(error)s", line=line, error=error)
                if key
                else tr("Line %(line)s: The range is missing.", line=line)
            ) from error
    if keyed and not header and not any(entry.cells[1:]):
        raise InputError(
            tr("Line %(line)s: row %(key)s has no result.", line=line, key=quoted(key))
        )


def table_of(grid: Grid, title: str, dice: str = "") -> OwnTable:
    """`title` is for a grid that has none. `dice` overrides what the grid says or implies."""
    if grid.fault and not (dice and isinstance(grid.fault, WhichDiceError)):
        raise grid.fault
    if not grid.rows:
        raise InputError(tr("There are no rows under this table's header."))
    if len(grid.rows) > MAX_ROWS:
        raise InputError(
            tr(
                "This has %(rows)s rows; the limit is %(limit)s.",
                rows=grouped(len(grid.rows)),
                limit=grouped(MAX_ROWS),
            )
        )
    for entry in grid.rows:
        check_row(entry, keyed=grid.keyed, header=grid.header)
    rows = tuple(e.cells if grid.keyed else (str(n), *e.cells) for n, e in enumerate(grid.rows, 1))
    if grid.keyed and _goes_on_to_the_right(rows):
        raise InputError(
            tr(
                "From line %(line)s, the rows go on in a second column. Put them under the first.",
                line=grid.rows[0].line,
            )
        )
    width = max(1, max(map(len, rows)) - 1)
    header = grid.header.cells[grid.keyed :] if grid.header else ()
    dice = parse(dice or _dice_for(grid, rows), STYLE).text
    if dice.lower() in ("d100", "1d100", "d%") and rows[0][0][:2] == "00" and rows[1:]:
        dice = "d00"
    own = OwnTable(
        grid.title or title[:MAX_TITLE],
        dice,
        tuple(each[:MAX_CELL] or "Result" for each in (*header, *["Result"] * width)[:width]),
        rows,
    )
    try:
        ready_to_roll(own)
    except DataError as error:
        faults = sorted((grid.rows[int(p.path[0])].line, p.message) for p in error.problems)
        told = " ".join(
            tr("Line %(line)s: %(error)s", line=line, error=error)
            for line, error in faults[:_SHOWN_FAULTS]
        )
        if (more := len(faults) - _SHOWN_FAULTS) > 0:
            told += " " + trn(
                "There are %(number)s more.",
                "There are %(number)s more.",
                more,
                number=grouped(more),
            )
        raise InputError(told + " " + tr("(Read as a %(dice)s table.)", dice=own.dice)) from error
    return own


def _goes_on_to_the_right(rows: tuple[tuple[str, ...], ...]) -> bool:
    """As in `1 Rain 3 Snow` over `2 Sun 4 Hail`."""
    last = parse_span(rows[-1][0], double_zero=100 * (len(rows) > 1)).high or 0
    return len(rows) > 1 and all(
        re.search(rf"\S\s+{last + 1 + place}[.):]?\s+\S", "\0".join(row[1:]))
        for place, row in enumerate(rows[:3])
    )


def _dice_for(grid: Grid, rows: tuple[tuple[str, ...], ...]) -> str:
    """The header's dice; or a title's, or the usual ones, if the rows leave no doubt."""
    heading = grid.heading
    named = heading if is_dice(heading) else "".join(DICE_IN_TEXT.findall(heading)[:1])
    is_unsaid = re.search(_SOME_DICE, heading)
    if named and not is_unsaid:
        return named
    spans = [
        parse_span(row[0], double_zero=0 if row[0][:2] == "00" and row is rows[0] else 100)
        for row in rows
    ]
    ends = [end for span in spans for end in (span.low, span.high) if end is not None]
    low, high = min(ends), max(ends)
    open_below, open_above = (
        any(getattr(s, end) is None for s in spans) for end in ("low", "high")
    )

    def reaches(dice: str, *, exactly: bool) -> bool:
        spread = odds(parse(dice, STYLE))
        if exactly:
            return (open_below or spread.lowest == low) and (open_above or spread.highest == high)
        return (open_below or spread.lowest >= low) and (open_above or spread.highest <= high)

    def asked(doubt: str, dice: str = "") -> WhichDiceError:
        first, last = grid.rows[0].line, grid.rows[-1].line
        told = tr(doubt, first=first, last=last, low=low, high=high, dice=dice)
        advice = tr("If no row is missing, head the first column with the dice, such as 2d6.")
        fitting = [each for each in _OFFERED_DICE if reaches(each, exactly=False)]
        fitting.sort(key=lambda each: abs(odds(parse(each, STYLE)).mean * 2 - low - high))
        return WhichDiceError(f"{told} {advice}", fitting[:4])

    if mentioned := grid.dice_named[::-1]:
        fitting = [each for each in mentioned[:10] if reaches(each, exactly=True)]
        if not fitting:
            raise asked(
                later(
                    "The rows, from line %(first)s to line %(last)s, run from %(low)s to %(high)s, "
                    "but the title speaks of %(dice)s."
                ),
                mentioned[0],
            )
        return str(fitting[0])
    is_open = open_below or open_above
    if (low, high) == (0, 99):
        return "d00"
    if (low, high) == (11, 66) and all(0 < end % 10 < 7 for end in ends):
        return "d66"
    if low == 1 < high and not is_unsaid and (high in _USUAL_DICE or not is_open):
        # A plain d66 would be read as two dice.
        return "d066" if high == 66 else f"d{high}"
    # Ends such as "2 or less" and "12 or more" are there for a DM.
    is_sum = not is_open or (low, high) in ((2, 12), (3, 18))
    if is_sum and 1 < low <= 4 and high % low == 0 and high // low in _USUAL_DICE[2:]:
        return f"{low}d{high // low}"
    if len(rows) == 1:
        raise InputError(
            tr(
                "Line %(line)s is the only row. Put each on a line of its own.",
                line=grid.rows[0].line,
            )
        )
    raise asked(
        later(
            "The rows, from line %(first)s to line %(last)s, run from %(low)s to %(high)s, "
            "which does not say what dice to roll."
        )
    )
