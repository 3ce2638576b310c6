"""The forecast, against duels that are small enough to solve exactly."""

from dataclasses import replace
from fractions import Fraction
from functools import cache

from starfarer_core.dice.source import RandomDice
from starfarer_core.games.barebones import fight as d00_fight
from starfarer_core.games.barebones import rules as d00_rules
from starfarer_core.games.barebones import tactics as d00_tactics
from starfarer_core.games.forecast import Tally, tally_of
from starfarer_core.games.starfarer import fight, tactics
from starfarer_core.games.starfarer.rules import Opponent
from tests.core.people import ACE, PILOT


def agrees(estimate, exact):
    # Half as wide again as the 95% margin, which a right forecast misses 3 times in 1,000.
    return abs(estimate.value - exact) <= 1.5 * estimate.margin < 0.2


def test_a_starfarer_duel(rules):
    # At SPD 2 no Death Save succeeds. The thug shoots first and needs 4+; the pilot needs 7+.
    thug_hits, pilot_hits = Fraction(33, 36), Fraction(21, 36)

    @cache
    def exact(pilot, thug):
        """The pilot's chance to win and the mean rounds, from the start of a round."""
        wins, rounds = Fraction(), Fraction(1)
        for taken in range(4):
            for dealt in range(7):
                p = (thug_hits / 3 if taken else 1 - thug_hits) * (
                    pilot_hits / 6 if dealt else 1 - pilot_hits
                )
                if taken < pilot and dealt >= thug:
                    wins += p
                elif taken < pilot and (taken or dealt):
                    later = exact(pilot - taken, thug - dealt)
                    wins, rounds = wins + p * later[0], rounds + p * later[1]
        again = (1 - thug_hits) * (1 - pilot_hits)
        return wins / (1 - again), rounds / (1 - again)

    duel = fight.add_character(
        rules, fight.Fight(), "p", replace(PILOT, stats=PILOT.stats | {"SPD": 2})
    )
    duel = fight.add_opponents(
        rules, duel, Opponent("Thug", 4, 7, 0, "No Armor", "ranged", "d3"), 1
    )
    dice = RandomDice("duel")
    tally = tally_of(lambda: tactics.play_out(rules, duel, dice), 2_000)
    wins, rounds = exact(5, 4)
    assert agrees(tally.share(tally.wins), wins)
    assert agrees(tally.share(tally.deaths["p"]), 1 - wins)
    assert agrees(tally.length, rounds)


def test_a_barebones_duel(barebones):
    # Any hit ends it. The ace hits on 34 faces and wins ties with the best of two dice against one.
    ours, theirs = Fraction(34, 100), Fraction(50, 100)
    first = sum(Fraction(n * n - (n - 1) ** 2, 100) * Fraction(n, 10) for n in range(1, 11))
    ends = 1 - (1 - ours) * (1 - theirs)
    wins = (first * ours + (1 - first) * (1 - theirs) * ours) / ends
    duel = d00_fight.add_character(barebones, d00_fight.Fight(), "p", replace(ACE, bp=1))
    duel = d00_fight.add_opponents(
        barebones, duel, d00_rules.Opponent("Thug", 1, 0, 1, 10, 10, 49, "1D+2", "Melee"), 1
    )
    duel = duel.with_fighter(0, dodges=False).with_fighter(1, dodges=False)
    dice = RandomDice("duel")
    tally = tally_of(lambda: d00_tactics.play_out(barebones, duel, dice), 2_000)
    assert agrees(tally.share(tally.wins), wins)
    assert agrees(tally.share(tally.deaths["p"]), (1 - wins) * Fraction(49, 100))
    assert agrees(tally.length, 1 / ends)


def test_a_clean_sweep_still_has_a_margin():
    assert 0.1 < Tally(fights=20).share(0).margin < 0.2
