"""For notebooks: a farm to click together, and a scored game to look at."""

import re
from typing import Any

from farmcalc.drawing.web import captioned, game_html, pad_html, row_of
from farmcalc.errors import InputError
from farmcalc.farm import Farm
from farmcalc.rules.goods import NAMES, POINTS
from farmcalc.scoring.score import ScoredGame

try:
    import ipywidgets as widgets
    from IPython.display import HTML
except ImportError as error:
    raise ImportError('the widgets need: pip install "farmcalc[notebooks]"') from error

__all__ = ["FarmBuilder", "show_game"]

_TILES = {"Room": "R", "Field": "F", "Forest": "T", "Moor": "M", "Clear": "."}
_CROPS = {"Grain": ("g", 3), "Vegetables": ("v", 2)}  # the letter, and how many are sown
_PASTURES = [f"Pasture {number}" for number in range(1, 7)]
_TOOLS = ["Room", "Field", *_CROPS, "Stable", *_PASTURES, "Forest", "Moor", "Clear"]
_MOOR_ONLY = ("Forest", "Moor", "fuel", "horses", "people_in_bed")
_COUNTS = ("people", "people_in_bed", "begging", "bonus_points")
_COLOURS = {"R": "#e3b98a", "F": "#c9a27a", "T": "#79ab84", "M": "#b3a394"}
_GRASS, _PASTURE = "#dfe9c4", "#a5d287"
_MOST = 999


def show_game(game: ScoredGame) -> Any:
    """Return a game's farms and score pad, as a notebook shows them."""
    return HTML(game_html(game))


class FarmBuilder(widgets.VBox):
    """Choose a tool and click the spaces; the picture and the score follow.

    It begins with `farm`, or as at the start of a game. A second click takes a tile away again, and
    takes one crop off a field.
    """

    def __init__(self, farm: Farm | None = None, *, moor: bool = False) -> None:
        self._start = farm or Farm(moor=moor)
        player = self._start.to_dict()
        self._rows = [row.split() for row in player["farmyard"]]
        self._listed = {_card_name(card): card for card in player.get("cards", [])}

        def offered(names: Any) -> list[str]:
            return [name for name in names if self._start.moor or name not in _MOOR_ONLY]

        self.tool = widgets.ToggleButtons(options=offered(_TOOLS), style={"button_width": "92px"})
        self.house = widgets.Dropdown(
            options=["wood", "clay", "stone"], value=player["house"], **_field("house")
        )
        given = player | player.get("goods", {})
        self.counts = {
            name: widgets.BoundedIntText(
                given.get(name, 0), min=-_MOST * (name == "bonus_points"), max=_MOST, **_field(name)
            )
            for name in offered([*_COUNTS, *NAMES[:POINTS]])
        }
        self.cards = widgets.Text(
            "; ".join(self._listed),
            placeholder="Fireplace; Joinery",
            continuous_update=False,
            **_field("cards", "96%"),
        )
        self.spaces = [
            [self._space(row, column) for column in range(len(tokens))]
            for row, tokens in enumerate(self._rows)
        ]
        self.view = widgets.HTML()
        for control in (self.house, self.cards, *self.counts.values()):
            control.observe(self._show, "value")
        numbers = widgets.HBox([self.house, *self.counts.values()], layout={"flex_flow": "wrap"})
        board = [widgets.HBox(row) for row in self.spaces]
        super().__init__([self.tool, *board, numbers, self.cards, self.view])
        self._show()

    @property
    def farm(self) -> Farm:
        """The farm as it has been clicked together."""
        names = filter(None, map(str.strip, re.split("[;,]", self.cards.value)))
        return self._start.replace(
            farmyard=[" ".join(row) for row in self._rows],
            house=self.house.value,
            cards=[self._listed.get(name, name) for name in names],
            **{name: control.value for name, control in self.counts.items()},
        )

    def _space(self, row: int, column: int) -> Any:
        def click(_: object) -> None:
            self._rows[row][column] = _painted(self._rows[row][column], self.tool.value)
            self._show()

        button = widgets.Button(layout={"width": "64px", "height": "48px"})
        button.on_click(click)
        return button

    def _show(self, _: object = None) -> None:
        for buttons, tokens in zip(self.spaces, self._rows, strict=True):
            for button, token in zip(buttons, tokens, strict=True):
                ground = _PASTURE if token[0].isdigit() else _GRASS
                button.description = token
                button.style.button_color = _COLOURS.get(token[0], ground)
                button.style.text_color = "black"
        try:
            farm = self.farm
            self.view.value = row_of([captioned(farm.to_svg()), pad_html([farm.score()])])
        except InputError as error:
            self.view.value = captioned("", [str(error)])


def _field(name: str, width: str = "170px") -> dict[str, Any]:
    style = {"description_width": "92px"}
    return {"description": name.replace("_", " "), "style": style, "layout": {"width": width}}


def _card_name(card: str | dict[str, Any]) -> str:
    return card if isinstance(card, str) else card["name"]


def _painted(token: str, tool: str) -> str:
    """Return a space's token after a click."""
    if tool in _TILES:
        return "." if token == _TILES[tool] else _TILES[tool]
    if tool in _CROPS:
        letter, sown = _CROPS[tool]
        left = int(found[1]) - 1 if (found := re.fullmatch(rf"F{letter}(\d+)", token)) else sown
        return f"F{letter}{left}" if left else "F"
    found = re.fullmatch(r"(\d*)(S?)", token)
    pasture, stable = found.groups() if found else ("", "")
    if tool == "Stable":
        stable = "" if stable else "S"
    else:
        pasture = "" if pasture == tool.split()[1] else tool.split()[1]
    return pasture + stable or "."
