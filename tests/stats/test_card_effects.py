"""Card statistics on made-up tables whose truth is known, and on real games with a planted card."""

import random

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

from farmcalc import vocabulary as v
from farmcalc.batch.simulating import simulate
from farmcalc.cards import CARDS
from farmcalc.plots import plot_cards, plot_seats, plot_spaces
from farmcalc.results.frames import Results
from farmcalc.stats.cards import card_pairs, card_stats, category_stats, confounding
from farmcalc.stats.holding import shrink
from farmcalc.stats.table import seat_stats, space_stats

DECK = [key for key, card in CARDS.items() if card.kind == "occupation" and card.category][:32]


def made_up(games, seed, worth=(), synergy=0.0, noise=4.0, deal="random"):
    """Four hands of 7 cards. Seat 0 gains 2 points, and whoever takes the Forest gains 4."""
    rng = np.random.default_rng(seed)
    hands = rng.random((games, len(DECK))).argsort()[:, :28].reshape(-1, 7)
    players = pd.DataFrame({"game": np.repeat(range(games), 4), "seat": [0, 1, 2, 3] * games})
    forest = players.seat == np.repeat(rng.integers(4, size=games), 4)
    total = np.array([*worth, *[0.0] * (len(DECK) - len(worth))])[hands].sum(axis=1)
    total += synergy * ((hands < 2).sum(axis=1) == 2) + rng.normal(30, noise, 4 * games)
    total += np.repeat(rng.normal(0, 2, games), 4) + 2 * (players.seat == 0) + 4 * forest
    cards = players.loc[players.index.repeat(7)].reset_index(drop=True)
    cards["card"] = cards["name"] = np.array(DECK)[hands.ravel()]
    results = Results()
    results._frames = {
        "games": pd.DataFrame(
            {"game": range(games), "deal": deal, "complete": True, "unpicked": None}
        ),
        "actions": players.assign(round=1, turn=1, space=np.where(forest, "Forest", "Fishing")),
        "cards": cards.assign(
            kind="occupation", dealt=True, played=True, pick=np.nan, round_played=3
        ),
        "players": players.assign(
            total=total,
            bot="made-up",
            start_position=players.seat + 1,
            rank=total.groupby(players.game).rank(ascending=False),
        ),
    }
    return results


def covers(table, name, truth):
    return (table[f"{name}_low"] <= truth) & (truth <= table[f"{name}_high"])


def test_the_communitys_formula():
    results = made_up(40, 0)
    row = card_stats(results).set_index("id").loc[DECK[0]]
    holders = results.cards[results.cards.card == DECK[0]].merge(results.players)
    assert row.dealt == row.played == len(holders) and row.apr == 3
    assert row.pwr == pytest.approx(100 / 7 * (holders["rank"] == 1).sum() / len(holders))
    assert row.pwr_low < row.pwr < row.pwr_high


def test_an_unfinished_game_moves_neither_a_figure_nor_its_interval():
    results = made_up(40, 0)
    results.games["complete"] = results.games.game >= 20
    results.cards["round_played"] = np.where(results.cards.game < 20, 14, 1 + results.cards.seat)
    table = card_stats(results)
    assert table.apr.max() <= 4 and category_stats(results).held.sum() == 20 * 28
    assert list((table.apr_low + table.apr_high) / 2) == pytest.approx(list(table.apr))


def test_a_card_that_stands_out_is_not_shrunk_away():
    table = card_stats(made_up(2000, 1, [3])).set_index("id")
    assert table.effect[DECK[0]] == pytest.approx(3, abs=0.35)
    assert covers(table, "effect", 3)[DECK[0]]
    assert table.effect.drop(DECK[0]).abs().max() < 0.4


@pytest.mark.parametrize("games", [15, 150])
def test_intervals_cover_and_shrinking_helps(games):
    tables = []
    for seed in range(10):
        worth = np.random.default_rng(100 + seed).normal(0, 1, len(DECK))
        table = card_stats(made_up(games, seed, worth)).set_index("id").loc[DECK]
        tables.append(table.assign(truth=worth - (worth.sum() - worth) / (len(DECK) - 1)))
    table = pd.concat(tables)
    assert 0.91 < covers(table, "raw_effect", table.truth).mean() < 0.99
    assert covers(table, "effect", table.truth).mean() > 0.9
    assert (table.effect - table.truth).std() < (table.raw_effect - table.truth).std()


def test_thin_data_are_shrunk_most():
    means = shrink(np.array([2.0, 2.0, *[0.3, -0.3] * 10]), np.array([0.1, 3.0, *[0.3] * 20]))[:, 0]
    assert means[0] > 1.9 and 0 < means[1] < 0.5


def test_a_planted_pair_is_found_and_chance_pairs_are_not():
    best = card_pairs(made_up(1500, 2, [2, 1], synergy=4)).iloc[0]
    assert {best["first"], best.second} == set(DECK[:2])
    assert best.discovery and best.synergy_low < 4 < best.synergy_high
    barren = [card_pairs(made_up(300, seed, [2, 1])) for seed in range(20)]
    assert sum(pairs.discovery.any() for pairs in barren) <= 3  # 1 is expected
    assert 0.04 < (pd.concat(barren).p < 0.05).mean() < 0.06


def test_categories_seats_and_spaces():
    favoured = np.array([CARDS[key].category == CARDS[DECK[0]].category for key in DECK])
    results = made_up(1500, 3, 2.0 * favoured)
    best = category_stats(results).iloc[0]
    assert best.category == CARDS[DECK[0]].category
    assert best.effect == pytest.approx(2 * (~favoured).sum() / 31, abs=0.25)
    seats, spaces = seat_stats(results), space_stats(results)
    assert list(seats.advantage) == pytest.approx([1.5, -0.5, -0.5, -0.5], abs=0.35)
    assert not seats.confounded.any()
    assert list(spaces.value) == pytest.approx([-1, 3], abs=0.35)
    for plot, table in ((plot_cards, results), (plot_seats, seats), (plot_spaces, spaces)):
        ax = Figure().add_subplot()
        assert plot(table, ax=ax) is ax and ax.get_xlabel() and ax.get_title()
    results.players["bot"] = np.where(results.players.seat == 0, "one", "other")
    assert seat_stats(results).confounded.all()


def test_only_random_deals_are_called_causal():
    assert confounding(made_up(2, 0)) == ""
    assert "confounded" in confounding(made_up(2, 0, deal="draft"))


class Heir:
    """Eats, now and then takes a vegetable, and plays one card only, with a spare turn."""

    def choose(self, game):
        moves = {move.deed(): move for move in game.legal_moves()}
        heir = any(card.name == "Heirloom" for card in game.players[0].hand)
        wishes = ["play Heirloom", "Lessons"] * heir + ["Day Laborer"]
        wishes += ["Vegetable Seeds"] * (random.Random(game.seed).random() < 0.1)
        wishes += ["Fishing"] * (game.round > 1) + ["Forest"]
        return next((moves[wish] for wish in wishes if wish in moves), game.legal_moves()[0])


def test_a_planted_card_worth_three_points_in_real_games():
    card = v.occupation("Heirloom", v.on_play(v.gain(points=3)))
    results = simulate(1, Heir, 250, extra_cards=[card], seed=1, jobs=1)
    table = card_stats(results).set_index("id")
    assert table.played["Heirloom"] == table.dealt["Heirloom"] > 30
    assert covers(table, "effect", 3)["Heirloom"] and table.effect_low["Heirloom"] > 2
    assert table.effect.drop("Heirloom").abs().max() < 0.5
