from collections import Counter
from fractions import Fraction

from starfarer_core.dice.source import OutOfFacesError, TypedDice


def every_way(play):
    """The exact chance of each thing that `play(dice)` can return, by trying every face."""
    chances = Counter()
    waiting = [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        try:
            chances[play(TypedDice(faces))] += chance
        except OutOfFacesError as wanted:
            share = chance / len(wanted.die.faces)
            waiting += [((*faces, face), share) for face in wanted.die.faces]
    return dict(chances)
