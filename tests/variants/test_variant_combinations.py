"""The list of variants, what is refused, and whole games over random combinations."""

import importlib
import random
from pathlib import Path

import pytest

from farmcalc import Game
from farmcalc.errors import InputError


@pytest.fixture
def fuzzer(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return importlib.import_module("random_variants")


def test_every_listed_variant_starts_with_each_of_its_player_counts(cli):
    listed = cli("variants", "--json").json["variants"]
    assert {"teams", "copse", "living-hand"} < {variant["name"] for variant in listed}
    rng = random.Random(1)
    for variant in listed:
        for players in variant["player_counts"]:
            game = Game(players, variants=[variant["name"]], seed=1, **variant["needs"])
            while game.round < 2:
                game.play(rng.choice(game.legal_moves()))


def test_the_command_explains_variants_and_deals(cli):
    run = cli("variants")
    assert run.status == 0 and "larkin-start" in run.out and "quick-draft" in run.out
    assert "10-keep-7" in [deal["name"] for deal in cli("variants", "--json").json["deals"]]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"variants": ["teams"]}, "is for 4, 6 players, not 2"),
        ({"variants": ["living-hand", "living-hand-3-german"]}, "one kind of living hand"),
        ({"variants": ["strict-adjacency", "separate-pastures"]}, "demands that pastures adjoin"),
        ({"variants": ["living-hand"], "cards": "none"}, "needs hand cards"),
        ({"variants": ["face-up-cards"], "moor": 1}, "needs hand cards"),
        ({"variants": ["team"]}, "did you mean 'teams'"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(settings, reason):
    with pytest.raises(InputError, match=reason):
        Game(**settings)


@pytest.mark.parametrize("seed", range(20))
def test_a_random_combination_ends_well_and_replays(fuzzer, seed):
    fuzzer.check(seed, fuzzer.random_settings(seed))


@pytest.mark.parametrize("seed", range(10))
def test_a_players_view_keeps_the_number_of_cards_everywhere(fuzzer, seed):
    def counts(game):
        held = [(len(player.hand), len(player.pack)) for player in game.players]
        return held, {name: len(pile) for name, pile in game.state.piles.items()}

    game = Game(seed=seed, **fuzzer.random_settings(seed))
    rng = random.Random(seed)
    while game.round < 6:
        view = game.imagine(game.seat, rng)
        assert counts(view) == counts(game) and view.legal_moves() == game.legal_moves()
        game.play(rng.choice(game.legal_moves()))
