import pytest

from farmcalc import load
from farmcalc.stats.card_counts import card_tables


def test_a_table_as_a_german_spreadsheet_saves_it(tmp_path):
    (tmp_path / "cards.csv").write_text(
        "Our cards\n\nCard Name;PWR;Deals;Plays;W-Play\n"
        "  Canoe;2,00;1.000;500;140\nMarket Stall;1;100;9;7\nMarket Stall;;10;0;0\n"
        "Brook;9;100;10;7\nLover;2;many;1;1\n",
        encoding="cp1252",
    )
    with pytest.warns(UserWarning, match="row 8, column C: 'many' is not a count"):
        results = load(tmp_path / "cards.csv")
    table = results.community
    assert list(table.card.fillna("")) == ["A078", "", "", "B056"]
    assert list(table.deals) == [1000, 100, 10, 100] and table.pwr[0] == 2
    assert "not 100/7 x wins / deals, for Brook" in str(results.report)


def test_own_games_stand_beside_imported_tables(logs, cli):
    table = card_tables({"ours": load(logs / "replay.json", logs / "made_up_cards.tsv")})
    assert set(table[table.card == "A116"].table) == {"ours", "made_up_cards"}
    ours = table[table.table == "ours"].set_index("name")
    columns = ["deals", "plays", "wins_played", "adp", "apr", "pwr", "small_sample"]
    assert list(ours.loc["Wood Cutter", columns]) == [1, 1, 1, 1, 1, 100 / 7, True]
    assert list(ours.loc["Assistant Tiller", columns]) == [1, 1, 0, 1, 2, 0, True]
    run = cli("player", logs / "replay.json", "--beside", logs / "made_up_cards.tsv")
    assert run.status == 0 and "made_up_cards" in run.out


def test_unpicked_cards_count_as_dealt(shared):
    table = card_tables({"": load(shared / "samples" / "logs" / "bga_agricola_4p_game1.json.gz")})
    assert (table.deals.sum(), table.drafted.sum()) == (80, 56)


# For each table: its rows, the sum of Deals, and the first row.
REAL = {
    "bga_4p_default.tsv": (773, 580_480, 293_678, 8338, "Lover", 5.31),
    "bga_4p_no_bans.tsv": (805, 141_352, 70_297, 1780, "Craft Brewery", 6.26),
    "bga_3p.tsv": (604, 14_781, 7162, None, "Craft Brewery", 14.29),
    "bga_2023_4p_default.txt": (512, 610_840, 317_363, 8940, "Begging Student", 5.38),
    "bga_2023_4p_banlist_elo500plus.txt": (503, 107_178, 59_344, None, "Forest Reviewer", 8.15),
    "bga_2023_4p_banlist_elo300minus.txt": (503, 128_500, 63_926, None, "Lover", 2.27),
}


@pytest.fixture(scope="module")
def real(shared):
    return load(shared / "samples" / "card_stats")


def tables(real, name):
    rows = real.community[real.community.table.str.startswith(name.split(".")[0])]
    return [table for _, table in rows.groupby("table", sort=False)]


@pytest.mark.parametrize("name", REAL)
def test_real_text_tables(real, name):
    rows, deals, plays, games, first, pwr = REAL[name]
    (table,) = tables(real, name)
    assert (len(table), table.deals.sum(), table.plays.sum()) == (rows, deals, plays)
    assert (table["name"].iloc[0], table.pwr.iloc[0]) == (first, pwr)
    assert games in (None, round(table.drafted.sum() / 56))
    assert (table.pwr - 100 / 7 * table.wins_played / table.deals).abs().max() <= 0.011
    assert table[table["name"] == "Market Stall"].card.isna().all()


def test_real_names_that_nearly_clash(real):
    cards = tables(real, "bga_4p_no_bans")[0].set_index("name").card
    assert (cards["Greengrocer"], cards["Green Grocer"]) == ("B142", "C103")
    assert cards.notna()["Crudité"]


def test_real_workbooks(real):
    base, strong = tables(real, "bga_2022_base_box")
    assert (len(base), base.deals.sum(), base.plays.sum()) == (94, 31_104, 17_486)
    assert base.card.notna().all() and base.deals.equals(base.drafted)
    ends = base[["name", "pwr"]].iloc[[0, -1]].values.tolist()
    assert ends == [["Big Country", 5.09], ["Wall Builder", 0.26]]
    assert (len(strong), strong.deals.sum(), strong.pwr.iloc[0]) == (94, 6776, 6.44)
    assert "for Small-scale Farmer, Brook" in str(real.report)
    assert [(len(table), table.deals.sum()) for table in tables(real, "bga_2022_six")] == [
        (93, 30_778), (93, 6699), (215, 216_688), (215, 22_864), (215, 53_270), (215, 14_609),
    ]  # fmt: skip


def test_the_original_edition_is_not_joined_by_name(real):
    (table,) = tables(real, "play_agricola")
    assert (len(table), table.deals.count(), table.banned.sum()) == (1354, 1239, 67)
    assert table.pwr.count() == 1235 and table.card.isna().all()
    assert set(table.edition) == {"original"}
