import json

import pytest

from farmcalc import Game, InputError
from farmcalc.batch.replaying import replay_game
from farmcalc.batch.simulating import simulate
from farmcalc.bots.bot import play_out
from farmcalc.stats.table import strategy_stats
from farmcalc.strategies import SHIPPED, find_strategy, player_maker


@pytest.fixture
def write(tmp_path):
    def written(text, encoding="utf-8"):
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return str(tmp_path / "mine.toml")

    return written


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_strategy_is_a_start_for_ones_own(cli, write, name):
    assert name in cli("strategies").out
    text = cli("strategies", name).out
    for encoding in ("utf-8-sig", "utf-16"):
        copy = find_strategy(write(text.replace("\n", "\r\n"), encoding))
        assert copy.name == "mine" and copy.goals == find_strategy(name).goals != ()


def test_a_strategy_whose_leaning_never_applies_is_the_plain_bot(write):
    games = [
        play_out(Game(2, seed=1), [player_maker(name)() for _ in range(2)])
        for name in ("quick", write("prefer = { horses = 1 }"))
    ]
    assert games[0].record() == games[1].record()


@pytest.mark.parametrize("bot", ["quick", "strong"])
@pytest.mark.parametrize(
    ("leaning", "move"),
    [
        ("prefer = { clay = 100 }", "Clay Pit"),
        ("prefer = { fishing = 100 }", "Fishing"),
        ('goals = [{ what = "Reed", by_round = 1, worth = 100 }]', "Reed Bank"),
        ('force = ["day laborer"]', "Day Laborer"),
    ],
)
def test_a_leaning_moves_the_bot(write, bot, leaning, move):
    player = player_maker(write(f'bot = "{bot}"\n{leaning}'))()
    assert str(player.choose(Game(2, "none", seed=1))) == move


def test_a_goal_pays_for_progress_until_its_round(write):
    strategy = find_strategy(write('goals = [{what = "people", at_least = 4, by_round = 6}]'))
    farm = Game(1, seed=1).players[0]
    assert [strategy.leaning(farm, [], round) for round in (6, 7)] == [1.5, 0]


def test_goals_in_words(write):
    text = 'goals = [{what = "ovens"}, {what = "clay_rooms", at_least = 3}, {what = "Loom"}]'
    assert [str(goal) for goal in find_strategy(write(text)).goals] == [
        f"{what} by round 14" for what in ("1 oven", "3 clay rooms", "Loom")
    ]


def test_a_name_means_the_card_that_the_simulator_deals(write):
    """Both have namesakes in decks that are only scored."""
    assert find_strategy(write('hand = ["Firewood", "Stone Custodian"]')).hand == ("M082", "C174")


def test_rules_goals_and_a_given_hand_in_whole_games(write):
    path = write("""
        hand = ["Grocer", "Basket"]
        forbid = ["Forest"]
        force = [{ action = "Lessons", to_round = 1 }, { action = "Grocer", to_round = 1 }]
        goals = [{ what = "people", at_least = 2 }, { what = "cattle", by_round = 1 }]
    """)
    results = simulate(2, [path, "random"], 2, seed=1, jobs=1)
    own = results.cards.query("seat == 0 and dealt")
    assert len(own) == 28 and list(own.query("name == 'Grocer'").round_played) == [1, 1]
    assert list(own.name).count("Basket") == 2
    assert not results.cards[results.cards.dealt].duplicated(["game", "card"]).any()
    assert "Forest" not in set(results.actions.query("seat == 0").space)
    assert json.loads(results.players.aims[0]) == {
        "2 people by round 14": True,
        "1 cattle by round 1": False,
        "no Forest in rounds 1 to 14": True,
        "Lessons in rounds 1 to 1": True,
        "Grocer in rounds 1 to 1": True,
    }
    assert list(strategy_stats(results).value) == [1, 0, 1, 1, 1]
    assert replay_game(results, 1).scores()[0].total == results.players.total[2]
    with pytest.raises(InputError, match="two seats"):
        simulate(2, path, 1, jobs=1)
    with pytest.raises(InputError, match="dealt at random"):
        simulate(2, [path, "random"], 1, deal="draft", jobs=1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no leaning"),
        ("prefer = {", "not valid TOML"),
        ("goal = []", "did you mean 'goals'"),
        ("prefer = { shep = 1 }", "did you mean 'sheep'"),
        ("prefer = { sheep = nan }", "must be points"),
        ('forbid = ["Sheep Markt"]', "forbid, entry 1: .* did you mean 'Sheep Market'"),
        ('goals = [{ what = "rooms", by_round = 15 }]', "at most 14"),
        ('hand = ["Well"]', "no hand card"),
        ('bot = "random"', "choose from quick, strong"),
        ("version = 2", "upgrade"),
        pytest.param("#" * 70_000, "limit", id="huge"),
    ],
)
def test_bad_files_are_explained(write, text, message):
    with pytest.raises(InputError, match=rf"mine\.toml: .*{message}"):
        find_strategy(write(text))
