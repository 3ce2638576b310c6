from collections import Counter
from fractions import Fraction

import pytest

from starfarer_core.dice.notation import parse
from starfarer_core.dice.odds import odds
from starfarer_core.dice.outcomes import outcomes
from starfarer_core.dice.rolling import roll
from starfarer_core.dice.syntax import DiceStyle
from starfarer_core.errors import InputError
from starfarer_core.widgets.chart import MAX_BARS, chart_of
from starfarer_core.wording import percent
from tests.core.brute_force import every_way

SIX = DiceStyle(6, "down")


@pytest.mark.parametrize(
    "text",
    [
        "2d6",
        "4d6",
        "d66",
        "2d66kh1",
        "d00",
        "4d6kh3",
        "3d4kl1",
        "4d3dh1",
        "2d6ro1",
        "3d4ro<3kh2",
        "d3!",
        "2d2!",
        "2d2!kl1",
        "(d6-d4)*d3",
        "-2d6/d3",
        "2d6/4+1",
    ],
)
def test_exact_odds_match_rolling_every_way(text):
    expression = parse(text, SIX)
    assert odds(expression).chances == every_way(lambda dice: roll(expression, dice).total)


def test_rerolling_for_ever_is_a_die_without_those_faces():
    assert odds(parse("2d6r<3", SIX)).chances == odds(parse("2d4+4", SIX)).chances
    assert odds(parse("2d3r2", SIX)).chances == odds(parse("2d2*2-2", SIX)).chances


def test_a_thousand_dice_have_exact_odds():
    spread = odds(parse("1000d6", SIX))
    assert spread.mean == 3500
    assert spread.chances[1001] == Fraction(1000, 6**1000)


@pytest.mark.parametrize("text", ["1000d10000", "d10000*d10000", "500d100kh250", "3d1000kh2"])
def test_odds_past_the_limit_are_refused(text):
    with pytest.raises(InputError, match="limit of"):
        odds(parse(text, SIX))


def test_a_divisor_that_can_be_zero_has_no_odds():
    with pytest.raises(InputError, match="divide by zero"):
        odds(parse("6/(d2-1)", SIX))


@pytest.mark.parametrize("text", ["2d6", "d66", "4d6", "4d6kh3", "d6-d4", "5d10+30", "d6!", "7"])
def test_the_outcomes_written_for_a_page_have_the_exact_odds(text):
    expression = parse(text, SIX)
    weights = Counter()
    for outcome in outcomes(expression):
        weights[outcome.total] += outcome.weight
    chances = {total: Fraction(weight, weights.total()) for total, weight in weights.items()}
    assert chances == odds(expression).chances


@pytest.mark.parametrize("text", ["2d6", "d100", "100d6", "d6!", "d20*d20", "-d4"])
def test_a_chart_covers_every_total_once(text):
    expression = parse(text, SIX)
    bars = chart_of(expression).bars
    assert len(bars) <= MAX_BARS
    assert all(sum(bar.low <= t <= bar.high for bar in bars) == 1 for t in odds(expression).weights)


def test_only_certainty_reads_as_certainty():
    chances = [0, Fraction(1, 10**6), Fraction(15, 36), 1 - Fraction(1, 10**6), 1]
    assert [percent(Fraction(c)) for c in chances] == ["0%", "<0.1%", "41.7%", ">99.9%", "100%"]
