"""Arranges a position for a test, and plays the turns that the test does not care about.

    table = Table("Wood Cutter")            # seat 0 has this card in play
    table.use("Forest")                     # the others rest until it is seat 0's turn
    assert table.goods == {"wood": 4}

Every farm starts with no goods at all, and the round cards come in the order of ROUND_CARDS.
"""

from farmcalc import Farm, Game
from farmcalc.engine.flow import Condition, Do
from farmcalc.engine.turns import TurnOption
from farmcalc.rules.card import OCCUPATION, RULE, Card

ROUND_CARDS = [
    "Major Improvement", "Fencing", "Grain Utilization", "Sheep Market",
    "Basic Wish for Children", "House Redevelopment", "Western Quarry",
    "Vegetable Seeds", "Pig Market", "Cattle Market", "Eastern Quarry",
    "Urgent Wish for Children", "Cultivation", "Farm Redevelopment",
]  # fmt: skip
HARVESTS = [4, 7, 9, 11, 13, 14]
THREE_ROOMS = "R . . . . / R . . . . / R . . . ."
FOUR_ROOMS = "R R . . . / R . . . . / R . . . ."
PENS = ". . 1S 1 1 / R . 2S 2 2 / R . . . ."  # two pastures for 12 animals each

_PASSIVE = ("rest", "skip", "continue", "feed", "done", "breed", "heat", "keep", "release")


def _rest(state, player, cause):
    player.at_home -= 1


def _permission_to_rest(seat):
    """A person may stay at home, so that other turns leave the board as it is."""
    at_home = Condition("a person is at home", lambda _, player: player.at_home > 0)
    return Card(f"rest {seat}", "", RULE, (TurnOption(at_home, Do("rest", _rest)),))


def idlers(count):
    """Return occupations that do nothing, for prerequisites."""
    return [Card(f"Idler {n}", f"Idler {n}", OCCUPATION) for n in range(count)]


def farm(*cards, yard=". . . . . / R . . . . / R . . . .", **keys):
    """Describe another seat's farm. The keys are those of `Farm`."""
    return {"farmyard": yard, "cards": list(cards), **keys}


class Table:
    """Seat 0 has `cards` in play and the farm that the other keywords describe."""

    def __init__(self, *cards, hand=(), hands=(), others=(), players=2, round=1, game=None, **keys):
        farms = [farm(*cards, **keys), *others]
        farms += [farm() for _ in range(players - len(farms))]
        hands = [[hand] if isinstance(hand, str) else list(hand), *hands]
        hands += [[]] * (players - len(hands))
        settings = {"round_cards": ROUND_CARDS, "seed": 1, "hands": hands, **(game or {})}
        moor = bool(settings.get("moor"))
        self.game = Game(
            players,
            farms=[
                Farm(**each | {"cards": [*each["cards"], _permission_to_rest(seat)]}, moor=moor)
                for seat, each in enumerate(farms)
            ],
            round=round,
            **settings,
        )

    @property
    def me(self):
        return self.game.players[0]

    @property
    def goods(self):
        """Seat 0's goods, without the kinds that it lacks."""
        return self.goods_of(0)

    def goods_of(self, seat):
        return {name: n for name, n in self.game.goods(seat).items() if n}

    @property
    def cards(self):
        return [card.name for card in self.me.cards if card.kind != RULE]

    @property
    def moves(self):
        return [str(move) for move in self.game.legal_moves()]

    @property
    def at_turn(self):
        """Whether somebody is to place a person, with all earlier business finished."""
        return not self.game.is_over and self.game.decision.question == "place a person"

    def offers(self, words):
        return any(words in move for move in self.moves)

    def spaces(self, seat=0):
        """Return the spaces that are open to a player at their next turn."""
        self.turn_of(seat)
        return {move.space.name for move in self.game.legal_moves() if move.space}

    def on_space(self, name):
        state = self.game.state
        return sum(amount for _, amount in state.goods_on(state.space_named(name)))

    def bonus(self, seat=0):
        return self.game.scores()[seat].categories["bonus"]

    def do(self, *moves):
        for move in moves:
            self.game.play(move)
        return self

    def idle(self):
        """Make the move that changes least."""
        by_verb = {move.verb: move for move in self.game.legal_moves()}
        passive = [by_verb[verb] for verb in _PASSIVE if verb in by_verb]
        assert passive, f"{self.game.decision} needs an answer: {self.moves}"
        self.game.play(passive[0])

    def until(self, reached):
        while not reached():
            self.idle()
        return self

    def settle(self):
        """Decline all that is still offered in this turn."""
        return self.until(lambda: self.at_turn or self.game.is_over)

    def turn_of(self, seat):
        return self.until(lambda: self.at_turn and self.game.seat == seat)

    def use(self, space, *moves, seat=0):
        """Place a person at a player's next turn, and answer the first questions."""
        return self.turn_of(seat).do(space, *moves)

    def play(self, *moves, seat=0):
        """Play the first card of the hand, on Lessons or the Meeting Place."""
        card = self.game.players[seat].hand[0]
        self.use("Lessons" if card.kind == OCCUPATION else "Meeting Place", seat=seat)
        if card in self.game.players[seat].hand:
            self.do(f"play {card.name}")
        return self.do(*moves)

    def can_play(self):
        """Say whether the minor improvement in seat 0's hand could be played now."""
        twin = self.turn_of(0).game.copy()
        twin.play("Meeting Place")
        return any(move.card in self.me.hand for move in twin.legal_moves())

    def wait_for(self, words):
        """Idle until a move with these words is on offer."""
        return self.until(lambda: self.offers(words))

    def to_round(self, number):
        """Idle until the first decision of a round."""
        return self.until(lambda: self.game.round >= number)

    def finish(self):
        return self.until(lambda: self.game.is_over)

    def income(self, good):
        """Idle to round 14, and return by round what seat 0 has gained at its first turn.

        Food that was eaten and animals that were let go count as if they had stayed.
        """
        found = {}
        level = self.settle()._level(good)
        for number in range(self.game.round + 1, 15):
            before, level = level, self.to_round(number).settle()._level(good)
            if level != before:
                found[number] = level - before
        return found

    def _level(self, good):
        level = self.goods.get(good, 0)
        if good == "food":
            harvests = sum(number < self.game.round for number in HARVESTS)
            return level + 2 * self.me.people * harvests - self.me.begging
        moves = [str(entry.move) for entry in self.game.history() if entry.seat == 0]
        return level + moves.count(f"release 1 {good}")
