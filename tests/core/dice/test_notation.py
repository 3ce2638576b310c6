import pytest

from starfarer_core.dice.notation import parse
from starfarer_core.dice.rolling import roll
from starfarer_core.dice.source import RandomDice, TypedDice, parse_faces, require_all_used
from starfarer_core.dice.syntax import MAX_EXPLOSIONS, DiceStyle
from starfarer_core.errors import InputError, NotationError

SIX = DiceStyle(6, "down")


def total(text, faces, style=SIX):
    dice = TypedDice(faces)
    rolled = roll(parse(text, style), dice)
    require_all_used(dice)
    return rolled.total


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("2d6-1", [4, 3], 6),
        (" 2 d 6 - 1 ", [4, 3], 6),
        ("1d6 + -1", [4], 3),
        ("1D20+4", [11], 15),
        ("9+2d6", [1, 2], 12),
        ("d3+1", [2], 3),
        ("2d6 − 2", [6, 6], 10),
        ("2d6\u00a0–\u00a02", [6, 6], 10),
        ("d66", [3, 5], 35),
        ("d00", [0], 0),
        ("d%", [100], 100),
        ("d100", [1], 1),
        ("2D+1", [6, 5], 12),
        ("2+3*d4", [2], 8),
        ("(2+3) × d4", [2], 10),
        ("2d6x10", [1, 2], 30),
        ("3xd6", [2], 6),
        ("10-3-2", [], 5),
        ("d6/2", [5], 2),
        ("-d6/2", [5], -3),
        ("4d6kh3", [1, 6, 3, 4], 13),
        ("4D6 K3", [1, 6, 3, 4], 13),
        ("2d20kl", [17, 4], 4),
        ("4d6dl1", [2, 2, 5, 6], 13),
        ("4d6d1", [2, 2, 5, 6], 13),
        ("3Ddh1", [2, 6, 3], 5),
        ("d6r1", [1, 1, 4], 4),
        ("d6ro1", [1, 1], 1),
        ("d6r<3", [2, 1, 3], 3),
        ("2d6!", [6, 6, 1, 2], 15),
        ("2d6!kh1", [6, 5, 1], 7),
        ("d2!", [2] * (MAX_EXPLOSIONS + 1), 2 * (MAX_EXPLOSIONS + 1)),
    ],
)
def test_notation_gives_the_total_a_player_expects(text, faces, expected):
    assert total(text, faces) == expected


def test_the_game_decides_the_bare_die_and_the_rounding():
    assert total("1D/2", [9], DiceStyle(10, "up")) == 5


@pytest.mark.parametrize(
    ("text", "passes", "fails", "label"),
    [
        ("2d6 >= 8", 8, 7, ""),
        ("2d6+1 VS 8+ # Pilot <b>", 8, 7, "Pilot <b>"),
        ("2d6≤7 [Hold the door]", 7, 8, "Hold the door"),
        ("2d6<7", 6, 7, ""),
        ("2d6>-1", 0, -1, ""),
        ("2d6=7", 7, 8, ""),
    ],
)
def test_a_target_and_a_label_are_read(text, passes, fails, label):
    expression = parse(text, SIX)
    assert expression.target.holds(passes)
    assert not expression.target.holds(fails)
    assert expression.label == label


@pytest.mark.parametrize(
    ("text", "position", "cause"),
    [
        ("d1!", 2, "never end"),
        ("d6r<7", 2, "never end"),
        ("d6r<6!", 5, "never end"),
        ("100000000d20", 0, "limit is 1,000"),
        ("600d6+600d6", 6, "limit is 1,000"),
        ("d100001", 1, "limit is 100,000"),
        ("1000d10000r<10000", 10, "limit of 10,000 throws"),
        ("(" * 30 + "1" + ")" * 30, 21, "limit is 20"),
        ("1+99999999999", 2, "too large"),
        ("2d6+", 4, "must go here"),
        ("2d6 3", 4, "missing"),
        ("(2d6", 0, "never closed"),
        ("2d6)", 3, "closes nothing"),
        ("2d6 damage", 4, "put # before"),
        ("2d6 ranged", 4, "put # before"),
        ("2d6*1.5", 5, "whole numbers"),
        ("0d6", 0, "at least one die"),
        ("d0", 1, "at least one side"),
        ("2d6kh3", 3, "cannot keep 3"),
        ("2d6dl2", 3, "no dice"),
        ("4d6kh3kl2", 6, "already"),
        ("d6/0", 3, "zero"),
        ("2d6>=8+1", 6, "one plain number"),
        ("dog", 0, "must go here"),
        ("3#2d6", 1, "write 3x 2d6"),
    ],
)
def test_a_mistake_is_pointed_at(text, position, cause):
    with pytest.raises(NotationError, match=cause) as caught:
        parse(text, SIX)
    assert caught.value.position == position


def test_overlong_text_is_refused_by_its_limit():
    with pytest.raises(InputError, match="limit is 300"):
        parse("1+" * 200 + "1", SIX)


def test_dropped_and_rerolled_faces_stay_in_the_result():
    rolled = roll(parse("3d6r1kh2+1", SIX), TypedDice([1, 2, 5, 6]))
    assert rolled.working == "[~1~, ~2~, 5, 6] + 1"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("4", "add a d6"), ("4,7", "shows 1 to 6"), ("4 3 2", "you gave 3"), ("4,x", "not a whole")],
)
def test_typed_faces_must_fit_the_roll(typed, cause):
    with pytest.raises(InputError, match=cause):
        total("2d6", parse_faces(typed))


def test_a_seed_gives_the_same_faces_on_every_platform():
    faces = [face.value for face in roll(parse("6d20", SIX), RandomDice("Ωmega")).faces]
    assert faces == [10, 5, 16, 9, 10, 18]
