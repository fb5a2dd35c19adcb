from stacked_decks import stacked

from farmcalc import Farm, Game


def test_a_last_use_cannot_be_wasted_while_a_renovation_waits_for_it():
    cards = ["Basket Stall", {"name": "Hardware Store", "counter": 1}]
    farm = Farm(clay=1, reed=1, stone=1, cards=cards, moor=True)
    game = Game(1, moor=2, seed=1, round=8, farms=[farm], hands=[[]])
    game.play("House Redevelopment")
    # Only this order works: the reed becomes clay, and then the store replaces it.
    while (
        game.decision.cause == "House Redevelopment" and game.farm(0).to_dict()["house"] == "wood"
    ):
        game.play(game.legal_moves()[-1])
    assert game.farm(0).to_dict()["house"] == "clay"


def test_goods_that_are_about_to_be_changed_cannot_be_eaten_first():
    t = stacked("X03", goods={"grain": 2}).use("Western Quarry").use("Transmogrifier")
    t.game.play("transmogrify 2 grain")
    assert {move.verb for move in t.game.legal_moves()} == {"into"}
