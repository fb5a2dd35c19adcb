"""The ways to deal of the appendix, the tournament rules and Farmers of the Moor."""

import random
from collections import Counter

import pytest

from farmcalc import Game
from farmcalc.errors import InputError
from farmcalc.setups.deals import DEALS


def kinds(cards):
    count = Counter(card.kind for card in cards)
    return count["occupation"], count["minor"]


def offered(game):
    return {move.card for move in game.legal_moves() if move.card}


def dealt_out(game):
    """Finish the deal, and return what each player was offered, decision by decision."""
    seen = [[] for _ in game.players]
    while game.round == 0:
        seen[game.seat].append(offered(game))
        game.play(game.legal_moves()[-1])
    return seen


def sizes(game):
    return [len(cards) for cards in dealt_out(game)[0]]


@pytest.mark.parametrize("deal", [name for name in DEALS if name != "choose"])
@pytest.mark.parametrize("players", [1, 2, 4, 5])
def test_every_deal_ends_with_seven_of_each_kind_and_no_card_twice(deal, players):
    game = Game(players, deal=deal, seed=3)
    dealt_out(game)
    assert [kinds(player.hand) for player in game.players] == [(7, 7)] * players
    assert len({card for player in game.players for card in player.hand}) == 14 * players
    assert not any(player.pack for player in game.players)


@pytest.mark.parametrize(
    ("deal", "expected"),
    [
        ("draft", [7, 6, 5, 4, 3, 2] * 2),  # The last card needs no decision.
        ("draft-8", [8, 7, 6, 5, 4, 3, 2] * 2),
        ("draft-9", [9, 8, 7, 6, 5, 4, 3] * 2),
        ("draft-10", [10, 9, 8, 7, 6, 5, 4] * 2),
        ("draft-both", [7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2]),
        ("quick-draft", [7, 6, 5, 7, 6, 5, 4, 3, 4, 3, 2, 2]),
        ("10-keep-7", [10, 9, 8] * 2),
    ],
)
def test_how_many_cards_there_are_to_choose_from(deal, expected):
    assert sizes(Game(4, deal=deal, seed=1)) == expected


def test_a_draft_passes_the_rest_to_the_left_and_occupations_come_first():
    seen = dealt_out(Game(3, deal="draft", seed=1))
    assert seen[1][1] < seen[0][0] and seen[2][2] < seen[0][0]
    assert kinds(seen[0][0]) == (7, 0) and kinds(seen[0][6]) == (0, 7)


def test_both_kinds_at_once_shows_all_fourteen_cards():
    assert kinds(Game(3, deal="draft-both", seed=1).players[0].pack) == (7, 7)


def test_the_quick_draft_passes_four_and_four_then_two_and_two():
    game = Game(3, deal="quick-draft", seed=1)
    first = set(game.players[0].pack)
    dealt_out(game)
    assert [kinds(first & set(p.hand)) for p in game.players] == [(3, 3), (2, 2), (2, 2)]


def test_in_a_tournament_the_minors_come_only_after_the_occupations_are_discarded():
    game = Game(4, deal="10-keep-7", seed=1)
    assert kinds(game.players[0].hand) == (10, 0)
    assert {move.verb for move in game.legal_moves()} == {"discard"}


@pytest.mark.parametrize("deal", ["draft-10", "10-keep-7"])
def test_six_players_get_only_eight_minors_to_choose_from(deal):
    game = Game(6, deal=deal, seed=1)
    seen = dealt_out(game)
    assert {max(kinds(cards)[1] for cards in own) for own in seen} == {8}
    assert [kinds(player.hand) for player in game.players] == [(7, 7)] * 6


def test_each_redraw_gives_new_cards_but_one_fewer():
    game = Game(2, deal="redraw", seed=1)
    before = set(game.players[0].hand)
    game.play("redraw occupations")
    assert kinds(game.players[0].hand) == (6, 7)
    assert kinds(before & set(game.players[0].hand)) == (0, 7)
    game.play("redraw occupations")
    game.play("redraw minor improvements")
    game.play("skip")
    assert kinds(game.players[0].hand) == (5, 6) and game.seat == 1


def test_the_mulligan_replaces_cards_only_once_all_are_named():
    game = Game(2, deal="mulligan", seed=1)
    hand = game.players[0].hand
    unwanted = {hand[0], hand[1], hand[-1]}
    for card in unwanted:
        game.play(f"swap {card.name}")
    assert set(game.players[0].hand) == set(hand) - unwanted
    game.play("done")
    assert kinds(game.players[0].hand) == (7, 7)
    assert not unwanted & set(game.players[0].hand) and game.seat == 1


@pytest.mark.parametrize(("players", "moor"), [(2, 0), (5, 0), (6, 2), (6, 3)])
def test_deifuss_gives_exactly_one_traveling_card(players, moor):
    for seed in range(10):
        for player in Game(players, deal="deifuss", moor=moor, seed=seed).players:
            assert sum(card.traveling for card in player.hand) == 1


def lopez(players):
    counts = [
        Counter(card.players for card in player.hand if card.kind == "occupation")
        for player in Game(players, deal="lopez", seed=1).players
    ]
    return [(count[1], count[3], count[4] + count[5]) for count in counts]


def test_lopez_deals_three_two_and_two_and_tops_up_from_the_next_lower_group():
    assert lopez(2) == [(7, 0, 0)] * 2
    # The box has seven occupations for 3+ and seven for 4+.
    assert lopez(3) == [(4, 3, 0), (5, 2, 0), (5, 2, 0)]
    assert lopez(4) == [(3, 2, 2), (3, 2, 2), (4, 1, 2), (4, 2, 1)]


def test_the_solo_player_may_choose_from_all_cards():
    game = Game(1, deal="choose", seed=1)
    assert sizes(game) == [*range(34, 27, -1), *range(48, 41, -1)]
    assert kinds(game.players[0].hand) == (7, 7)


def test_the_moor_drafts_eight_at_level_two():
    assert sizes(Game(3, moor=2, deal="draft-8", seed=1)) == [8, 7, 6, 5, 4, 3, 2]


@pytest.mark.parametrize("deal", [name for name in DEALS if name != "choose"])
def test_level_three_of_the_moor_ends_with_seven_four_and_three(deal):
    game = Game(3, moor=3, deal=deal, seed=1)
    dealt_out(game)
    for player in game.players:
        assert kinds(player.hand) == (7, 7)
        assert sum(card.box == "moor" for card in player.hand) == 4


def test_level_three_passes_occupations_left_and_minors_right_even_at_once():
    game = Game(3, moor=3, deal="draft-both", seed=1)
    first = set(game.players[0].pack)
    for _ in range(9):
        game.play(game.legal_moves()[0])
    assert [kinds(first & set(p.pack)) for p in game.players] == [(0, 0), (6, 0), (0, 5)]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"players": 6, "deal": "deifuss"}, "traveling card for each of 6"),
        ({"players": 2, "deal": "choose"}, "solo game"),
        ({"moor": 2, "deal": "lopez"}, "this game has none"),
        ({"cards": "none", "deal": "draft"}, "needs hand cards"),
        ({"deal": "quickdraft"}, "did you mean 'quick-draft'"),
    ],
)
def test_a_deal_that_cannot_work_is_refused(settings, reason):
    with pytest.raises(InputError, match=reason):
        Game(**settings)


def test_an_imagined_game_does_not_know_what_a_redraw_brings():
    game = Game(2, deal="redraw", seed=1)
    hands = set()
    for seed in range(3):
        twin = game.imagine(0, random.Random(seed))
        assert twin.players[0].hand == game.players[0].hand
        twin.play("redraw occupations")
        hands.add(frozenset(twin.players[0].hand))
    assert len(hands) == 3
