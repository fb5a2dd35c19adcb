"""Which any-time moves a legality search must try. The others cannot decide its result.

A rich farm can cook and trade in more orders than any search could list.
"""

from __future__ import annotations

from typing import Final

from farmcalc.engine.effect import Frame, Move
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.rules.goods import ANIMAL_MASK, CROP_MASK, FOOD, FUEL, POINTS
from farmcalc.rules.grid import members

# Goods that can stand in for each other, as in "4 animals", are tested together.
_GROUPS: Final = [1 << FOOD, 1 << FUEL, CROP_MASK, ANIMAL_MASK]


class Needs:
    """For a waiting effect: the masks of what it may pay to get, and of what must not be eaten."""

    def __init__(self, state: State, player: Player, frame: Frame) -> None:
        self.frame = frame
        self.wanted: int = (frame.owed | frame.effect.wants) & ~(1 << POINTS)
        self.kept: int = self.wanted
        self.lasting = True  # They still hold after a conversion.
        if not frame.owed_later and not player.conversions.serves & self.wanted:
            self._narrow(state, player)

    def _narrow(self, state: State, player: Player) -> None:
        """Drop the goods that no move depends on, even with all that conversions could give."""
        dream = player.conversions.dream(state, player)
        effect, cause, supply = self.frame.effect, self.frame.cause, dream.goods
        moves = effect.moves(state, dream, cause)
        risky = _risky(moves)
        if any(move.returned is not None for move in risky):
            return  # Conversions for what follows can wait, unless their card is given up.
        # A move that plays no card may lead on to a choice, whose options no count of moves shows.
        # Then all that can be told is what lacks now.
        self.lasting = not risky and all(move.card is not None for move in moves)
        wanted = self.wanted
        for group in _GROUPS:
            if wanted & group:
                dream.goods = supply.copy()
                for good in members(group):
                    dream.goods[good] = 0 if self.lasting else player.goods[good]
                without = effect.moves(state, dream, cause)
                if len(without) > len(moves):
                    return  # It pays to be rid of them.
                if len(without) == len(moves) and len(_risky(without)) == len(risky):
                    wanted &= ~group
        self.wanted = wanted
        if self.lasting:
            self.kept = wanted

    def conversions(self, state: State, player: Player) -> list[Move]:
        """Return the moves to try next."""
        conversions = player.conversions
        sources = conversions.sources(self.wanted)
        offered = conversions.moves(state, player, sources)
        moves = [move for move in offered if move.effect.opens and not move.redundant]
        # What is good for nothing but food may as well be eaten first, a kind at a time.
        spare = conversions.only_eaten(sources) & ~self.kept
        for move in moves if spare else []:
            if move.effect.wants & spare:
                return [meal for meal in moves if meal.effect.wants == move.effect.wants]
        return moves


def _risky(moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.risky]
