"""The review of one game. No test depends on the exact values that the bot gives."""

import random
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

import pytest

from farmcalc import Farm, Game, InputError
from farmcalc.review import review_game, story
from farmcalc.review.charts import Chart
from farmcalc.review.judging import Verdict, costliest, judge_turns

DATASETS = Path(__file__).parents[2] / "datasets"
NAMES = ["<script>alert(1)</script>", "=1+1"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = Counter(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return [value for key, value in self.attributes if key == name]


def played_at_random(until=99, **settings):
    game, rng = Game(seed=5, **settings), random.Random(5)
    while not game.is_over and game.round < until:
        game.play(rng.choice(game.legal_moves()))
    return game


@pytest.fixture(scope="module")
def game():
    return played_at_random(names=NAMES)


@pytest.fixture(scope="module")
def review(game):
    return review_game(game)


def test_names_stay_text(review):
    page = Page(review.to_html())
    assert page.tags["script"] == 1
    assert all(name in page.text for name in NAMES)
    assert Page(review._repr_html_()).tags == {"iframe": 1}


def test_the_page_needs_nothing_else_and_has_every_farm(review):
    page = Page(review.to_html())
    assert not page.values("src")
    assert {link.removeprefix("#") for link in page.values("href")} == set(page.values("id"))
    assert page.values("data-round") == [str(round) for round in range(1, 15)]
    assert page.tags["figure"] == 28
    assert "Costliest moves" in page.text


def test_every_placement_is_judged(game, review):
    placed = [(e.round, e.seat, e.move.space.name) for e in game.history() if e.move.space]
    assert [(v.round, v.seat, v.played[0]) for v in review.verdicts] == placed
    assert all(v.loss >= 0 and bool(v.better) == bool(v.loss) for v in review.verdicts)


def test_the_accounts_add_up_to_the_final_supply(game, review):
    for seat in (0, 1):
        left = {
            account.good: sum(account.got.values()) - sum(account.spent.values())
            for account in story.accounts(review.game, seat)
        }
        assert Counter(left) == Counter(game.goods(seat))
        food = story.food_by_round(review.game, seat)
        assert sum(food["Got"]) - sum(food["Eaten"]) - sum(food["Spent"]) == food["Left"][-1]


def test_hidden_cards_change_no_verdict():
    def first_verdict(other_hand, round_cards):
        hands = [["Wood Cutter", "Caravan"], other_hand]
        game = Game(seed=1, hands=hands, round_cards=round_cards)
        game.play("Fishing")
        return judge_turns(game)[0]

    one = first_verdict(["Grocer", "Manger"], ["Fencing", "Sheep Market"])
    assert one == first_verdict(["Tutor", "Loom"], ["Fencing", "Major Improvement"])


def test_starving_at_the_end_is_a_costly_move():
    game = Game(cards="none", seed=1, round=14, farms=[Farm(food=0), Farm(food=9)])
    for space in ("Clay Pit", "Forest", "Reed Bank"):
        game.play(space)
    worst = costliest(judge_turns(game), 0)[0]  # Any 2 food would have saved 6 points.
    assert worst.played[0] in ("Clay Pit", "Reed Bank")
    assert worst.loss > 2


def test_a_chance_that_is_missed_twice_is_listed_once():
    missed = [
        Verdict(round, 1, 0, ["Forest"], 30, ["Lessons", "play Grocer"], loss)
        for round, loss in [(1, 2), (2, 3)]
    ]
    slight = Verdict(3, 1, 0, ["Forest"], 30, ["Fishing"], 0.4)
    assert costliest([*missed, slight], 0) == [missed[1]]


def test_milestones_and_what_a_card_brought():
    farms = [Farm(wood=5, reed=2), None]
    game = Game(seed=1, farms=farms, hands=[["Wood Cutter"], []])
    for move in ("Lessons", "Fishing", "Forest", "Clay Pit", "Farm Expansion", "room A1"):
        game.play(move)
    while game.round == 2 and game.seat == 0:
        game.play("done" if "done" in map(str, game.legal_moves()) else "skip")
    logged = review_game(game).game
    assert story.milestones(logged, 0) == [story.Milestone(2, "room", "3 rooms")]
    (card,) = story.card_yields(logged, 0)
    assert (card.card, card.round, card.gave) == ("Wood Cutter", 1, {"wood": 1})


@pytest.mark.parametrize(
    "settings",
    [
        {"until": 0},
        {"until": 3, "players": 6},
        {"until": 3, "moor": 3},
        {"until": 2, "deal": "draft"},
        {"until": 0, "deal": "draft"},
    ],
)
def test_an_unfinished_game_is_called_so(settings):
    assert "An unfinished game" in review_game(played_at_random(**settings)).to_html()


def test_a_turn_that_is_passed_still_has_words():
    farm = Farm("R . . . . / R . . . . / R . . . .", food=1, cards=["Adoptive Parents"])
    game = Game(seed=1, farms=[farm, None], hands=[[], []], round=7)
    for move in ("Basic Wish for Children", "Forest", "Clay Pit", "Fishing", "skip"):
        game.play(move)
    assert judge_turns(game)[-1].played == ["skip"]


def test_partners_win_together():
    farms = [None, Farm(begging=30), None, None]
    game = played_at_random(players=4, cards="none", variants=["teams"], round=14, farms=farms)
    assert "Player 1 and Player 3 win as a team" in review_game(game).to_html()


def test_labels_keep_apart_and_on_the_chart():
    heights = [y for _, y in Chart([[(0, 9), (1, 0)]] * 6, [1]).labels()]
    assert max(heights) <= 100
    assert len({round(y / 7) for y in heights}) == 6


def test_a_replay_says_why_it_has_no_evaluation(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = cli("review", DATASETS / "logs/replay.json", "--json")
    assert run.status == 0
    assert [player["total"] for player in run.json["players"]] == [32, 26]
    text = Page((tmp_path / "replay-review.html").read_text("utf-8")).text
    assert "Ann wins, 32 to 26" in text
    assert "There is no evaluation" in text
    assert cli("review", DATASETS / "logs/replay.json").status == 0  # over its own page


def test_a_real_replay(shared):
    review = review_game(shared / "samples/logs/bga_agricola_4p_game3_page.html.gz")
    assert Page(review.to_html()).tags["figure"] == 56
    assert "does not know" in review.caveat


def test_the_command_picks_a_game_and_spares_other_files(cli, tmp_path):
    games, page = tmp_path / "games.txt", tmp_path / "page.html"
    games.write_text(str(played_at_random(until=2).record()) * 2, "utf-8")
    assert "--game 1" in cli("review", games, "--out", page).err
    assert "the last is 2" in cli("review", games, "--out", page, "--game", 3).err
    with pytest.raises(InputError, match="count from 1"):
        review_game(games, -1)
    assert cli("review", games, "--out", games, "--game", 2).status == 2
    assert cli("review", games, "--out", page, "--game", 2).status == 0
    assert str(tmp_path) not in page.read_text("utf-8")


def test_a_game_of_a_batch(cli, tmp_path):
    batch = tmp_path / "batch"
    cli("simulate", "--players", 1, "--bots", "random", "--games", 1, "--jobs", 1, "--out", batch)
    run = cli("review", batch, "--game", 0, "--out", tmp_path / "page.html", "--json")
    assert (run.status, run.json["label"]) == (0, "batch, simulated game 0")


@pytest.mark.parametrize("name", ["games/moor.toml", "sheets/season.csv", "missing.txt"])
def test_a_file_without_moves_is_refused(cli, tmp_path, name):
    run = cli("review", DATASETS / name, "--out", tmp_path / "page.html")
    assert run.status == 2
    assert Path(name).name in run.err
    assert not (tmp_path / "page.html").exists()
