"""The living hands and the face-up cards."""

import random

import pytest
from table import Table

from farmcalc import Game
from farmcalc.setups.variants.hands import on_offer

SPARE = ["Roughcaster", "Wall Builder", "Loom", "Pitchfork", "Basket"]


def table(variant, **keys):
    return Table(game={"variants": [variant]}, **{"round": 2, **keys})


def kinds(player):
    return tuple(sum(card.kind == kind for card in player.hand) for kind in ("occupation", "minor"))


@pytest.mark.parametrize(
    ("variant", "size"), [("living-hand", 5), ("living-hand-3", 3), ("living-hand-3-german", 3)]
)
@pytest.mark.parametrize(("deal", "moor"), [("random", 0), ("draft", 0), ("draft", 3)])
def test_the_starting_hand(variant, size, deal, moor):
    game = Game(3, variants=[variant], deal=deal, moor=moor, seed=1)
    while game.round == 0:
        game.play(game.legal_moves()[-1])
    assert [kinds(player) for player in game.players] == [(size, size)] * 3


@pytest.mark.parametrize("variant", ["living-hand", "living-hand-3"])
def test_a_played_card_is_replaced_by_one_of_either_kind(variant):
    t = table(variant, hand="Wood Cutter").play()
    assert t.moves == ["draw from the occupations", "draw from the minor improvements"]
    t.do("draw from the minor improvements")
    assert kinds(t.me) == (0, 1) and t.at_turn


def test_a_major_improvement_draws_nothing():
    t = table("living-hand", goods={"clay": 2}).use("Major Improvement").settle()
    assert t.cards == ["Fireplace"] and t.me.hand == ()


def test_one_card_may_be_swapped_after_each_harvest_clockwise():
    t = table("living-hand", hand="Loom", hands=[["Basket"]]).wait_for("swap")
    assert (t.game.round, t.game.seat, t.me.begging) == (4, 0, 4)
    t.do("swap Loom for one of the occupations")
    assert kinds(t.me) == (1, 0) and t.game.seat == 1
    assert t.do("skip").game.round == 5


@pytest.mark.parametrize("variant", ["living-hand-3", "living-hand-3-german"])
def test_the_small_hands_have_no_swap_at_a_harvest(variant):
    t = table(variant, hand="Loom")
    assert t.until(lambda: t.offers("swap") or t.game.is_over).game.is_over


def test_six_swaps_of_the_same_kind_come_before_the_game():
    game = Game(2, variants=["living-hand-3"], seed=1)
    for _ in range(6):
        assert game.seat == 0
        move = game.legal_moves()[0]
        game.play(move)
        assert move.card not in game.players[0].hand and kinds(game.players[0]) == (3, 3)
    assert (game.round, game.seat) == (0, 1)


def test_the_german_reading_discards_with_a_played_card_and_draws_up_to_six():
    assert Game(2, variants=["living-hand-3-german"], seed=1).round == 1
    t = table("living-hand-3-german", hand=["Wood Cutter", *SPARE]).play("swap Loom")
    t.do("draw from the occupations", "draw from the occupations")
    assert kinds(t.me) == (4, 2) and t.at_turn
    t = table("living-hand-3-german", hand=["Wood Cutter", *SPARE]).play("skip")
    assert kinds(t.do("draw from the minor improvements").me) == (2, 4) and t.at_turn


def test_with_a_passed_card_in_hand_the_german_reading_draws_nothing():
    t = table("living-hand-3-german", hand=["Wood Cutter", *SPARE, "Shifting Cultivation"])
    assert len(t.play("skip").me.hand) == 6 and t.at_turn


def test_one_player_a_round_may_take_a_face_up_card_and_place_the_person_later():
    t = table("face-up-cards")
    card = on_offer(t.game.state)[0]
    assert len(on_offer(t.game.state)) == 14
    t.do(f"take {card.name}")
    assert t.me.hand == (card,) and t.me.at_home == 2
    assert t.game.seat == 1 and not t.offers("take")
    assert not t.turn_of(0).offers("take")
    assert sum(move.startswith("take") for move in t.to_round(3).moves) == 13


def test_face_up_cards_are_known_to_all_and_stay_known_in_a_hand():
    game = Game(2, variants=["face-up-cards"], seed=1)
    card = on_offer(game.state)[0]
    game.play(f"take {card.name}")
    for seed in range(5):
        hand = game.imagine(1, random.Random(seed)).players[0].hand
        assert card in hand and not set(hand) & set(on_offer(game.state))
