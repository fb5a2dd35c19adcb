"""One decision as a short menu, and what a few typed keys mean in it."""

from __future__ import annotations

import re

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from farmcalc.drawing.table import about, card_grid
from farmcalc.drawing.terminal import side_by_side
from farmcalc.engine.effect import SKIP, Move
from farmcalc.engine.spaces import Space
from farmcalc.engine.transfers import RELEASE
from farmcalc.engine.turns import Turn
from farmcalc.errors import IllegalMoveError
from farmcalc.game import Game
from farmcalc.move_texts import matching, plain, spaces_named
from farmcalc.records.replaying import routine_move
from farmcalc.terminal.fencing import Layout, best_layouts

_WORDS = re.compile(r"\w+")
_MOST_NAMED = 8


class Menu:
    """Spaces keep their number all game. Farmyard spaces are typed, and so take no number."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.yard = game.players[game.seat].farmyard
        moves = game.legal_moves()
        self.is_turn = game.state.stack is not None and isinstance(game.state.stack.effect, Turn)
        routine = routine_move(moves)
        self.default = routine if not self.is_turn or routine is SKIP else None
        if routine is not None and _hurts(routine):
            self.default = None  # A stray Enter must do no harm.
        self.fences = [move for move in moves if move.verb == "fence"]
        self.sites = [move for move in moves if self._site(move) and move is not self.default]
        self.spaces: dict[Space, str] = {}
        self.keys: dict[str, list[str]] = {}
        self.layouts: dict[str, Layout] = {}
        self.numbered: dict[str, Move] = {}
        self._next = len(game.state.spaces) + 1 if self.is_turn else 1
        for layout in best_layouts(game) if len(self.fences) > 1 else ():
            self.layouts[self._key_for(layout.moves)] = layout
        listed = {id(move) for move in [*self.fences, *self.sites, self.default]}
        # What hurts comes last: the other numbers then stay as they are when it is averted.
        for move in sorted(moves, key=lambda move: (_hurts(move), move.any_time)):
            space = move.space
            if self.is_turn and space in game.state.spaces and move.deed() == str(space):
                assert space is not None
                self.spaces[space] = str(game.state.index_of(space) + 1)
                self.keys[self.spaces[space]] = [str(move)]
            elif id(move) not in listed:
                self.numbered[self._key_for([str(move)])] = move

    def _key_for(self, moves: list[str]) -> str:
        key = str(self._next)
        self._next += 1
        self.keys[key] = moves
        return key

    def _site(self, move: Move) -> str:
        """Return the one farmyard space that a move ends with, if it does."""
        name = move.what.rpartition(" ")[2]
        return name if move.verb != "fence" and name in self.yard.grid.names else ""

    def show(self, width: int) -> RenderableType:
        parts: list[RenderableType] = []
        if self.layouts:
            pictures = [layout.picture(key) for key, layout in self.layouts.items()]
            parts.append(side_by_side(pictures, width))
        if self.fences:
            example = self.fences[min(len(self.fences) // 3, 20)].what.lower()
            parts.append(Text.assemble("   type the spaces of one pasture, like ", _key(example)))
        parts += self._site_lines()
        short, cards = [], card_grid()
        for key, move in self.numbered.items():
            number = Text.assemble(_key(f"{key:>2} "))
            words = Text(str(move), "dim" if move.any_time else "")
            if move.card is None:
                short.append(Text.assemble(number, words))
                continue
            line = Table.grid()  # A long move wraps beside its number.
            line.add_row(number, words)
            priced = move.verb in ("play", "build")
            cards.add_row(line, Text(about(move.card, with_cost=not priced), "dim"))
        if cards.rows:
            parts.append(cards)
        if short:
            parts.append(side_by_side(short, width))
        if self.default is not None:
            parts.append(Text.assemble(_key("Enter "), str(self.default)))
        return Group(*parts)

    def _site_lines(self) -> list[Text]:
        groups: dict[str, list[Move]] = {}
        for move in self.sites:
            before = f"{move.prefix()}{move.deed().removesuffix(self._site(move))}"
            groups.setdefault(f"{before.removesuffix('on ').strip()}{move.payment()}", []).append(
                move
            )
        lines = []
        for label, moves in groups.items():
            names = " ".join(self._site(move) for move in moves)
            example = _key(self._shorthand(moves[0]))
            lines.append(Text.assemble(f"   {label}: {names}  (type ", example, ")"))
        return lines

    def _shorthand(self, move: Move) -> str:
        site = self._site(move).lower()
        starts = [word[:n] for n in (1, 2, 20) for word in _WORDS.findall(plain(str(move)))]
        for keys in [site, *[f"{start} {site}" for start in starts if not start.isdigit()]]:
            if self._abbreviated(keys) == [move]:
                return keys
        return str(move)

    def meaning(self, typed: str) -> list[str]:
        """Return the moves that an entry stands for, or raise an error that says what is wrong."""
        wanted = plain(typed)
        if not wanted and self.default is not None:
            return [str(self.default)]
        if not wanted:
            raise IllegalMoveError("there is no skipping this; choose a move, or ? for help")
        if wanted in self.keys:
            return self.keys[wanted]
        if wanted.isdecimal() and len(wanted) < 4:
            spaces = self.game.state.spaces
            if not self.is_turn or not 0 < int(wanted) <= len(spaces):
                raise IllegalMoveError(f"there is no move {wanted}")
            wanted = spaces[int(wanted) - 1].name
        elif spaces_named(wanted, self.yard) and self.fences and not self._abbreviated(wanted):
            wanted = f"fence {wanted}"
        elif not matching(self.game.state.legal, wanted, self.yard):
            found = self._abbreviated(wanted)
            if len(found) == 1:
                return [str(found[0])]
            if found:
                names = "; ".join(str(move) for move in found[:_MOST_NAMED])
                raise IllegalMoveError(f"{typed!r} could be any of: {names}")
            wanted = self._completed(wanted)
        return [str(self.game.find_move(wanted))]

    def _abbreviated(self, wanted: str) -> list[Move]:
        """Return the moves whose words begin with the typed ones, in order; the answers first."""
        parts = _WORDS.findall(wanted)
        moves = [move for move in self.game.state.legal if move.verb != "fence"]
        found = [move for move in moves if parts and _begins(parts, str(move))]
        for closer in (
            [move for move in found if plain(move.deed()).startswith(parts[0])],
            [move for move in found if _begins(parts, move.deed()) and not move.any_time],
        ):
            if closer:
                return closer
        return found

    def _completed(self, wanted: str) -> str:
        """Spell an illegal entry out, so that the refusal can name its rule."""
        *start, name = wanted.split()
        kinds = [m for m in self.sites if _begins(start, m.deed().removesuffix(self._site(m)))]
        if kinds and spaces_named(name, self.yard):
            return kinds[0].deed().removesuffix(self._site(kinds[0])) + name.upper()
        spaces = [s.name for s in self.game.state.spaces if _begins(wanted.split(), s.name)]
        return spaces[0] if self.is_turn and len(spaces) == 1 else wanted


def _hurts(move: Move) -> bool:
    """Say whether a move begs, sends somebody to bed or loses an animal."""
    return move.verb == RELEASE or (move.verb in ("feed", "heat") and bool(move.gloss))


def _begins(parts: list[str], text: str) -> bool:
    words = iter(_WORDS.findall(plain(text)))
    return all(any(word.startswith(part) for word in words) for part in parts)


def _key(keys: str) -> tuple[str, str]:
    return keys, "bold cyan"
