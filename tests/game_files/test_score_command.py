from farmcalc.files.game_file import EXAMPLE


def test_the_example_is_scored_in_every_category(cli):
    run = cli("score", "--example", "--json")
    ann = run.json["games"][0]["players"][0]
    assert run.status == 0
    assert ann["categories"] == {
        "fields": 2, "pastures": 3, "grain": 1, "vegetables": 2, "sheep": 3, "boar": 2,
        "cattle": 1, "unused": -1, "fenced_stables": 2, "clay_rooms": 3, "stone_rooms": 0,
        "people": 12, "cards": 4, "bonus": 2, "begging": 0,
    }  # fmt: skip
    assert cli("score", EXAMPLE, "--json").json == run.json
