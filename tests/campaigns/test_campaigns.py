import random
from pathlib import Path

import pytest

from farmcalc.campaigns import (
    Campaign,
    SoloCampaign,
    read_campaign,
    simulate_campaign,
    simulate_solo_campaign,
)
from farmcalc.campaigns.simulation import next_game, next_solo_game
from farmcalc.errors import InputError
from farmcalc.setups.base import deck

DATA = Path(__file__).parents[2] / "datasets" / "tournaments"
GOALS = [50, 55, 59, 62, 64, 65, 66, 67]
OCCUPATIONS = deck("base", "occupation", 1)


def group(*games):
    campaign = Campaign(list("ABCD"[: len(games[0])]))
    for totals in games:
        campaign.enter(dict(zip(campaign.players, totals, strict=True)))
    return campaign


def solo(*totals):
    campaign = SoloCampaign()
    for total, card in zip(totals, OCCUPATIONS, strict=False):
        campaign.enter(total)
        if campaign.may_keep:
            campaign.keep(card)
    return campaign


def in_hand(player):
    kinds = [card.kind for card in player.hand]
    return kinds.count("occupation"), kinds.count("minor")


@pytest.mark.parametrize(
    "table",
    [
        [[7, 5, 4, 3], [8, 5, 3, 2], [9, 6, 3, 1]],
        [[7, 5, 3], [8, 5, 2], [9, 5, 1]],
        [[1, 0], [2, 0], [3, 0]],
    ],
)
def test_campaign_points(table):
    campaign = group(*[(40, 30, 20, 10)[: len(table[0])]] * 3)
    assert [list(campaign.points(game).values()) for game in (1, 2, 3)] == table
    assert campaign.is_over


def test_the_combined_score_breaks_a_tie():
    lines = group((31, 30), (31, 30), (30, 33)).standings()
    assert [(n.name, n.place, n.points, n.total) for n in lines] == [
        ("B", 1, 3, 93),
        ("A", 2, 3, 92),
    ]
    assert [line.place for line in group((31, 30), (31, 30), (30, 32)).standings()] == [1, 1]


def test_the_winner_starts_and_the_last_is_consoled():
    campaign = group((20, 30, 40, 35))
    assert campaign.start().food == {"A": 4, "B": 3, "C": 2, "D": 3}
    game = next_game(campaign, 1)
    assert (game.seat, [game.goods(seat)["food"] for seat in range(4)]) == (2, [4, 3, 2, 3])


def test_a_tie_in_one_game():
    campaign = group((40, 30, 20), (30, 30, 10))
    assert campaign.points(2) == {"A": 6.5, "B": 6.5, "C": 2}
    assert campaign.start().starting_player == "B"
    campaign.enter({}, {"A": 2, "B": 1}, correct=2)
    assert campaign.points(2) == {"A": 8, "B": 5, "C": 2}
    assert group((9, 1, 1)).start().consoled == ["B", "C"]
    assert group((9, 9, 9)).start().consoled == []
    with pytest.raises(InputError, match="B is tied with A"):
        campaign.enter({"A": 1, "B": 1, "C": 1}, {"A": 3})


def test_a_kept_occupation_is_free_and_comes_on_top_of_the_hand():
    campaign = group((40, 30))
    campaign.keep("A", "Wood Cutter")
    player = next_game(campaign, 1).players[0]
    assert ([card.name for card in player.cards], in_hand(player)) == (["Wood Cutter"], (7, 7))
    campaign.enter({"A": 40, "B": 30})
    assert campaign.start().kept == {}
    campaign.keep("A", "Wood Cutter")
    assert next_game(campaign, 1).goods(0)["food"] == 2


@pytest.mark.parametrize(
    ("card", "message"),
    [("Lover", "costs 14 food"), ("Joinery", "no occupation"), ("Tutor", "only one")],
)
def test_what_cannot_be_kept(card, message):
    campaign = group((40, 30, 20))
    campaign.keep("A", "Tutor")
    with pytest.raises(InputError, match=message):
        campaign.keep("C", card)


def test_five_players_have_no_campaign():
    with pytest.raises(InputError, match="2 to 4"):
        Campaign(list("ABCDE"))


def test_every_occupation_can_be_in_play_from_the_start():
    cards, rng = deck("base", "occupation", 4), random.Random(1)
    for first in range(0, len(cards), 4):
        campaign = group((4, 3, 2, 1))
        for name, card in zip("ABCD", cards[first:], strict=False):
            campaign.keep(name, card)
        game = next_game(campaign, first)
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
        assert [player.cards[0] for player in game.players] == cards[first : first + 4]


def test_solo_goals_rise_and_go_on_after_game_eight():
    campaign = solo(*GOALS, 68, 69)
    assert [start.goal for start in campaign.starts()] == [*GOALS, 68, 69, 70]
    assert [len(start.permanent) for start in campaign.starts()] == [*range(8), 7, 7, 7]
    assert solo(*GOALS).is_complete and not solo(*GOALS[:7], 66).is_complete
    with pytest.raises(InputError, match="final"):
        solo(*GOALS).keep("Lover")


@pytest.mark.parametrize(("total", "food"), [(50, 0), (51, 0), (52, 1), (57, 3)])
def test_one_food_for_every_two_points_over_the_goal(total, food):
    assert solo(total).start().food == food


def test_a_retry_has_the_same_goal_and_no_food():
    campaign = solo(60, 54)
    start = campaign.start()
    assert (start.goal, start.food, start.retry, len(start.permanent)) == (55, 0, True, 1)
    with pytest.raises(InputError, match="misses the goal"):
        campaign.keep("Tutor")


def test_an_occupation_that_cannot_be_paid_is_lost_for_good():
    campaign = solo(50 + 2 * 15)
    campaign.keep("Lover")
    assert (campaign.start().food, campaign.start().occupations_dealt) == (1, 6)
    campaign.enter(55 + 2 * 13)
    start = campaign.start()
    assert (start.food, start.occupations_dealt, str(start.lost[0])) == (13, 7, "Lover")
    campaign.enter(99)
    assert campaign.start().permanent == ()


def test_a_corrected_score_takes_back_what_it_earned():
    campaign = solo(57)
    campaign.enter(47, correct=1)
    assert (campaign.start().goal, campaign.start().permanent) == (50, ())


@pytest.mark.parametrize("games", [0, 3, 8])
def test_the_solo_hand_makes_up_seven_occupations(games):
    game = next_solo_game(solo(*GOALS[:games]), 1)
    while game.round == 0:  # Some occupations ask something when they are played.
        game.play(game.legal_moves()[0])
    player = game.players[0]
    assert (len(player.cards), in_hand(player)) == (min(games, 7), (7 - min(games, 7), 7))


def test_carried_food_is_in_the_supply():
    campaign = solo(57)
    campaign.keep("Wood Cutter")
    assert next_solo_game(campaign, 1).goods(0)["food"] == 3


def test_bots_play_a_campaign():
    games = []
    campaign = simulate_campaign(Campaign(list("ABC")), ["random"] * 3, 1, on_game=games.append)
    assert campaign == simulate_campaign(Campaign(list("ABC")), ["random"] * 3, 1)
    assert sum(line.points for line in campaign.standings()) == 45
    for result, played, following in zip(campaign.games, games, games[1:], strict=False):
        assert result.kept
        assert list(result.places().values()) == [score.rank for score in played.scores()]
        for name, card in result.kept.items():
            seat = "ABC".index(name)
            assert card in played.players[seat].cards
            assert following.beginning.kept[seat] == (card,)


def test_a_solo_bot_gives_up_or_goes_on(monkeypatch):
    failed = simulate_solo_campaign(SoloCampaign(), "random", 1, tries=2)
    assert (len(failed.attempts), failed.start().game) == (2, 1)
    monkeypatch.setattr("farmcalc.campaigns.solo.GOALS", (-150,) * 8)
    easy = simulate_solo_campaign(SoloCampaign(), "random", 1, games=9)
    assert (len(easy.attempts), easy.is_complete) == (9, True)
    assert easy.start().permanent


def test_tracking_a_campaign(cli, tmp_path):
    def run(verb, *rest):
        return cli("campaign", verb, tmp_path / "autumn.json", *rest)

    run("new", "Ann", "Ben", "Zoë")
    assert "needs a total for Zoë" in run("result", "Ann=40", "Ben=40").err
    assert "are tied" in run("result", "Ann=40", "Ben=40", "zoe=30").err
    run("result", "--correct", 1, "Ann=40/1", "Ben=40/2")
    assert "Tutor" in run("keep", "ann=Tutr").err
    assert run("keep", "ann=tutor", "Ben=Wood Cutter", "--json").json["next"] == {
        "game": 2,
        "starting_player": "Ben",
        "consoled": ["Zoë"],
        "food": {"Ann": 3, "Ben": 2, "Zoë": 4},
        "kept": {"Ann": "Tutor", "Ben": "Wood Cutter"},
    }
    run("undo")
    assert run("show", "--json").json["next"]["kept"] == {}
    run("result", "Ann=50", "Ben=40", "Zoë=30")
    assert "Ann wins the campaign" in run("result", "Ann=50", "Ben=40", "Zoë=30").out
    assert run("result", "Ann=50", "Ben=40", "Zoë=30").status == 2


def test_tracking_a_solo_campaign(cli, tmp_path):
    file = tmp_path / "solo.json"
    for call in (["new", "Ann"], ["result", -3], ["result", "Ann=57"], ["keep", "wood", "cutter"]):
        assert cli("campaign", call[0], file, *call[1:]).status == 0
    upcoming = cli("campaign", "show", file, "--json").json["next"]
    assert (upcoming["goal"], upcoming["food"], upcoming["permanent"]) == (55, 3, ["Wood Cutter"])


def test_simulate_saves_an_ordinary_file(cli, tmp_path):
    call = ["--bots", "random,first-free", "--deal", "draft", "--seed", 1, "--json"]
    rows = cli("campaign", "simulate", *call, "--save", tmp_path / "c.json").json["rows"]
    assert rows == cli("campaign", "show", tmp_path / "c.json", "--json").json["rows"]


def test_the_example_files_load():
    assert read_campaign(DATA / "campaign.json").start().starting_player == "Ben"
    assert read_campaign(DATA / "solo_campaign.json").start().goal == 59
