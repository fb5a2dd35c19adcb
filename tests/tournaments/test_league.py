import datetime

from farmcalc.results.frames import results_of
from farmcalc.results.rows import GameRows
from farmcalc.tournaments import league_table
from farmcalc.tournaments.points import scheme_with


def game(date, *seats, **facts):
    players = [
        {"seat": seat, "name": name, "total": total, "rank": rank}
        for seat, (name, total, rank) in enumerate(seats)
    ]
    facts = {"source": "test", "fingerprint": f"{date}", "player_count": len(seats), **facts}
    return GameRows({"date": date, **facts}, players)


SEASON = [
    game("2025-01-01", ("Ann", 45, 1), ("Ben", 42, 2), ("Cem", 42, 2), ("", 40, 4)),
    game("2025-02-01", ("ann", 30, 2), ("Ben", 30, 1), ("Cem", 20, 3)),  # won on the tie-break
    game(None, ("Ann", 20, None), ("Cem", 25, None)),
    game("2025-03-01", ("Ann", 60, 1)),
    game("2025-04-01", ("Ann", None, None), ("Ben", None, None), complete=False),
    game("2025-05-01", *[(name, 9 - n, n + 1) for n, name in enumerate(["Ben", *"WXYZ"])]),
]


def points(**settings):
    table = league_table(results_of(SEASON), **settings)
    return dict(zip(table.player, table.points, strict=True))


def test_points_follow_the_logged_places():
    table = league_table(results_of(SEASON))
    assert table.to_numpy().tolist() == [
        [1, "Ann", 8 + 4 + 4, 1, 95, 3],
        [2, "Cem", 4 + 2 + 7, 1, 87, 3],
        [3, "Ben", 4 + 7, 1, 72, 2],
    ]
    assert table.attrs["games"] == sum(table.attrs["left_out"].values()) == 3


def test_best_games_dates_and_other_points():
    assert points(best=1) == {"Ann": 8, "Ben": 7, "Cem": 7}
    assert points(since=datetime.date(2025, 2, 1)) == {"Ben": 7, "ann": 4, "Cem": 2}
    assert points(until=datetime.date(2025, 1, 1)) == {"Ann": 8, "Ben": 4, "Cem": 4}
    assert points(points=scheme_with(["9/6/4/2/1"]))["Ben"] == 4 + 7 + 9


def test_the_command_reads_a_score_sheet(cli, request):
    done = cli("league", request.config.rootpath / "datasets/sheets/season.csv", "--json")
    assert (done.status, done.json["games"]) == (0, 2)
    assert sum(row["points"] for row in done.json["rows"]) == 2 * (7 + 4 + 2)
