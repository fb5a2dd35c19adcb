"""The four Isle of Skye promo cards from the box for five and six players."""

from farmcalc.cards.pens import AnimalCard
from farmcalc.cards.table import card
from farmcalc.rules.bonuses import NotedBonus, craft_bonus, tier
from farmcalc.rules.goods import CATTLE, STONE, goods
from farmcalc.rules.upkeep import HARVEST_START, HarvestIncome
from farmcalc.vocabulary import gain, on_play
from farmcalc.vocabulary.effects import gain_counted

ISLE_OF_SKYE = [
    card(
        "L061",
        "Bagpipe",
        HarvestIncome(HARVEST_START, "1 food in each harvest", lambda *_: goods(food=1)),
    ),
    card("L062", "Broch", craft_bonus(STONE, 2, 4, 6)),
    card(
        "L063",
        "Whisky Barrels",
        on_play(
            gain_counted(
                "get 5/3/2/1 bonus points by round 6/8/10/12",
                lambda state, _, __: goods(
                    points=tier(state.rounds_left, {2: 1, 4: 2, 6: 3, 8: 5})
                ),
            )
        ),
        NotedBonus(),
    ),
    card(
        "L064",
        "Highland Cattle",
        on_play(gain(cattle=1)),
        AnimalCard("holds 1 cattle", lambda _: 1, CATTLE),
    ),
]
