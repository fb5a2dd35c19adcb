import io
import random

import pytest

from farmcalc import Farm, Game, InputError
from farmcalc.terminal.menu import Menu
from farmcalc.terminal.news import news
from farmcalc.terminal.seats import seating


@pytest.fixture
def play(cli, monkeypatch, tmp_path):
    """Type some lines into `farmcalc play`, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(keys, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in keys)))
        return cli("play", *arguments)

    return run


def arranged(**goods):
    names = ["Ann", "random bot"]
    farms = [Farm(**goods)]
    Game(2, "none", 1, names=names, farms=farms, round_cards=["Fencing"]).save("game.txt")


def own_moves(file="game.txt"):
    return [str(e.move) for e in Game.load(file).history() if e.seat == 0 and not e.forced]


def test_a_turn_takes_a_key_or_two_and_leaving_saves(play):
    run = play(["4", "b2"], "--bots", "random", "--seed", "1")
    assert run.status == 0
    assert "--resume farmcalc-game-1.txt" in run.out
    assert own_moves("farmcalc-game-1.txt") == ["Farmland", "plow B2"]


def test_undo_reaches_back_past_a_resume(play):
    play(["farml; c2", "q"], "--bots", "random", "--seed", "1", "--save", "game.txt")
    run = play(["u", "u", "u", "day", "q"], "--resume", "game.txt")
    assert "Took back: Farmland" in run.out
    assert "nothing to undo" in run.out
    assert own_moves() == ["Day Laborer"]


def test_a_faulty_entry_plays_nothing(play):
    arranged(wood=6)
    run = play(["1; c1 a2", "1; c1 c2", ""], "--resume", "game.txt")
    assert "A2 is a room" in run.out
    assert own_moves() == ["Farm Expansion", "stable C1 for 2 wood", "stable C2 for 2 wood", "done"]


def test_fencing_by_layout_or_by_spaces(play):
    arranged(wood=15)
    run = play(["fen", "1"], "--resume", "game.txt")
    assert len(run.out.split("Ann> fen")[1].split("Ann>")[0].splitlines()) < 45
    assert Game.load("game.txt").players[0].farmyard.pastured.bit_count() >= 12
    arranged(wood=15)
    play(["fen", "e1 d1", "e1", ""], "--resume", "game.txt")
    farm = Game.load("game.txt").farm(0).to_dict()
    assert (farm["farmyard"][0], farm["goods"]["wood"]) == (". . . 1 2", 8)


def test_no_hand_is_shown_before_the_keyboard_is_passed(play):
    hands = [["Tutor", "Lasso"], ["Priest", "Loom"]]
    Game(2, seed=1, names=["Ann", "Ben"], hands=hands).save("game.txt")
    anns, bens = play(["", "fo", ""], "--resume", "game.txt").out.split("keyboard to Ben")
    assert ("Tutor" in anns, "Priest" in anns) == (True, False)
    assert ("Tutor" in bens, "Priest" in bens) == (False, True)


def test_a_bots_picks_stay_secret(play):
    run = play(["1"], "--bots", "random", "--deal", "draft", "--seed", "1", "--save", "game.txt")
    assert "random bot: draft a card" in run.out
    assert Game.load("game.txt").players[1].hand[0].name not in run.out


def test_what_hurts_is_never_the_default_and_comes_last():
    game = Game(1, "none", 1, farms=[Farm(grain=1)], round=4)
    for move in ("Forest", "Clay Pit"):
        game.play(move)
    assert Menu(game).default is None
    assert [move.verb for move in Menu(game).numbered.values()] == ["exchange", "feed"]
    farm = Farm(sheep=1, cards=["Fireplace"])
    game = Game(1, "none", 1, farms=[farm], round_cards=["Sheep Market"])
    game.play("Sheep Market")
    assert Menu(game).default is None
    assert [move.verb for move in Menu(game).numbered.values()] == ["cook", "release"]


def test_the_news_parts_rounds_and_counts_repeats():
    game = Game(1, "none", 1, farms=[Farm(sheep=1, grain=2, cards=["Fireplace"])])
    for move in ("eat 1 grain", "eat 1 grain", "Forest", "Clay Pit", "Fishing"):
        game.play(move)
    assert list(news(game.history(), ["Ann"], 0)) == [
        "Ann: exchange 1 grain for 1 food x2; Forest; Clay Pit",
        "Round 2 begins.",
        "Ann: Fishing",
    ]


def test_a_card_in_sight_is_found_by_its_first_letters(play):
    Game(2, seed=1, names=["Ann", "random bot"], hands=[["Frame Builder"], ["Tutor"]]).save("g.txt")
    screens = play(["i", "i fra", "i tut"], "--resume", "g.txt").out.split("Ann>")
    assert "name a card" in screens[1]
    assert "Frame Builder  (occupation)" in screens[2]
    assert "there is no card 'tut'" in screens[3]


def test_the_command_to_resume_can_be_pasted(play):
    assert "--resume 'my game.txt'" in play([], "--save", "my game.txt").out


def test_the_winner_is_named(play):
    farms = [Farm(food=4), Farm(food=4, grain=8)]
    Game(2, "none", 1, names=["Ann", "Ben"], farms=farms, round=14).save("game.txt")
    run = play(["forest", "clay", "reed", "fish", ""], "--resume", "game.txt")
    assert "Ben wins." in run.out


def test_files_are_not_overwritten(play, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert play([], "--save", "notes.txt").status == 2
    assert "exists already" in play(["save notes.txt"], "--bots", "random").out
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_game_is_played_to_its_scores(play):
    Game(1, "none", 1, farms=[Farm(food=6)], round=14).save("game.txt")
    run = play(["?", "a", "m", "c", "p", "i well", "forest", "fish"], "--resume", "game.txt")
    assert "The game is over" in run.out
    assert Game.load("game.txt").is_over


@pytest.mark.parametrize(
    ("players", "people", "bots", "seats"),
    [
        (None, 0, [], ["human", "quick"]),
        (1, 0, [], ["human"]),
        (None, 2, [], ["human", "human"]),
        (4, 2, ["random"], ["human", "human", "random", "random"]),
        (None, 0, ["random", "human"], ["random", "human"]),
    ],
)
def test_seating(players, people, bots, seats):
    assert seating(players, people, bots) == seats


def test_too_many_for_the_seats():
    with pytest.raises(InputError, match="do not fit 2 seats"):
        seating(2, 3, [])


@pytest.mark.parametrize("settings", [{"players": 3, "deal": "draft"}, {"players": 1, "moor": 3}])
def test_every_legal_move_is_on_the_menu(settings):
    game, rng = Game(seed=2, **settings), random.Random(2)
    while not game.is_over:
        menu = Menu(game)
        menu.show(80)
        typed = [*menu.keys, *map(menu._shorthand, menu.sites), *[""] * bool(menu.default)]
        typed += [move.what for move in menu.fences[:5]]
        reached = {menu.meaning(keys)[0] for keys in typed}
        assert reached >= {str(m) for m in game.legal_moves() if m not in menu.fences[5:]}
        game.play(rng.choice(game.legal_moves()))


def test_a_hint_names_legal_moves_and_plays_none(play):
    run = play(["h"], "--seed", "1", "--cards", "none", "--save", "game.txt")
    hinted = run.out.split("Player 1> h\n")[1].splitlines()[:3]
    game = Game.load("game.txt")
    assert len({game.find_move(line.strip().partition("  (")[0]) for line in hinted}) == 3
    assert game.history() == []
