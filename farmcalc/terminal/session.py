"""A game at the keyboard: screens, commands, bots' turns, undo and saving."""

from __future__ import annotations

import itertools
import re
import shlex
from collections.abc import Callable, Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from farmcalc.bots.bot import seat_rng, take_decision
from farmcalc.cards.lookup import cards_named
from farmcalc.drawing.score_pad import remarks, score_pad
from farmcalc.drawing.table import cards_text, own_farm_text, table_text, title
from farmcalc.errors import FarmcalcError, InputError
from farmcalc.files.text import printable
from farmcalc.game import Game
from farmcalc.move_texts import plain
from farmcalc.records.notation import expanded
from farmcalc.rules.card import Card
from farmcalc.scoring.score import ScoredGame
from farmcalc.strategies import player_maker
from farmcalc.terminal.menu import Menu
from farmcalc.terminal.news import as_seen, news
from farmcalc.terminal.seats import HUMAN
from farmcalc.wording import listed

HELP = """\
Type a move's number, its first letters (fo, day) or a farmyard space (b2).
Enter skips or finishes. "4; b2" makes two moves, and "2 x3" one three times.

u  undo        h  hint           c  your cards      m  major improvements
b  the table   a  action spaces  p  points so far   i NAME  look a card up
save [FILE]    q  save and quit"""

_LONGEST_ENTRY = 500
_SITES_ONLY = re.compile(r"(?:([a-z]+) )?([a-z]\d(?: [a-z]\d)+)")


class _Quit(Exception):
    pass


class Session:
    """`past` holds the game at each earlier decision of a person. `file` is kept up to date."""

    def __init__(
        self,
        game: Game,
        seats: Sequence[str],
        console: Console,
        file: Path | None = None,
        past: Sequence[Game] = (),
    ) -> None:
        self.game = game
        self.console = console
        self.file = file
        self.past = list(past)
        self.bots = {seat: player_maker(kind)() for seat, kind in enumerate(seats) if kind != HUMAN}
        self.people = len(seats) - len(self.bots)
        self.viewer: int | None = None
        self.told: dict[int, int] = {}  # by seat, how many of the moves that player has seen
        self.commands: dict[str, Callable[[], None]] = {}
        for names, command in {
            "? help": lambda: self._say(HELP),
            "u undo": self._undo,
            "h hint": self._hint,
            "c cards hand": self._hand,
            "m majors": self._majors,
            "a actions": self._actions,
            "p points score": self._points,
            "b board table": lambda: self._draw(Menu(self.game), whole=True),
            "q quit exit": self._quit,
        }.items():
            self.commands.update(dict.fromkeys(names.split(), command))

    def run(self) -> None:
        """Play until the game is over or is left. Either way, it is saved."""
        try:
            while not self.game.is_over:
                if self.game.seat in self.bots:
                    self._bot_moves()
                else:
                    self._person_moves()
                if self.file:
                    self.game.save(self.file)
            self._news()
            self.console.print(table_text(self.game.state, self.console.width))
            self._points()
            self._winners()
        except (_Quit, EOFError, KeyboardInterrupt):
            self.console.print()
        finally:
            if self.past or self.file:
                self._save("")

    def _bot_moves(self) -> None:
        while not self.game.is_over and (seat := self.game.seat) in self.bots:
            trial = self.game.copy()  # An interruption must not leave half a move behind.
            rng = seat_rng(trial.seed, seat, str(len(trial.history())))
            with self.console.status(Text(f"{self._name(seat)} is thinking")):
                take_decision(trial, self.bots[seat], rng)
            self.game = trial

    def _person_moves(self) -> None:
        self._hand_over()
        game = self.game
        menu = Menu(game)
        self._news()
        self._draw(menu, whole=menu.is_turn)
        while self.game is game:
            typed = printable(self._ask(f"{self._name(game.seat)}> ")[:_LONGEST_ENTRY]).strip()
            word, _, rest = typed.partition(" ")
            try:
                if typed.lower() in self.commands:
                    self.commands[typed.lower()]()
                elif word.lower() == "save":
                    self._save(rest.strip())
                elif word.lower() in ("i", "info"):
                    self._look_up(rest.strip())
                else:
                    self._play(typed, menu)
            except FarmcalcError as error:
                self._say(str(error), "red")

    def _ask(self, prompt: str) -> str:
        typed = input(prompt)
        if not self.console.is_terminal:
            print(printable(typed))
        return typed

    def _play(self, typed: str, menu: Menu) -> None:
        """Make all the moves of an entry, or none of them."""
        trial, seat = self.game.copy(), self.game.seat
        for number, part in enumerate(typed.split(";")):
            moves: list[str] = []
            previous = None
            for entry in _entries(plain(part), bool(menu.fences)):
                if trial.is_over or trial.seat != seat:
                    raise InputError(f"the turn is over before {entry!r}; nothing was played")
                if number or previous is not None:
                    menu = Menu(trial)
                if entry != previous or not entry.isdecimal():  # Numbers shift as moves are made.
                    moves = menu.meaning(entry)
                for move in moves:
                    trial.play(move)
                previous = entry
        self.past.append(self.game)
        self.game = trial

    def _hand_over(self) -> None:
        """Wipe one person's cards off the screen before the next one looks."""
        seat = self.game.seat
        secrets = any(player.hand or player.pack for player in self.game.players)
        if self.people > 1 and secrets and self.viewer != seat:
            if self.console.is_terminal:
                self.console.clear()
                self.console.file.write("\x1b[3J")  # the lines that have scrolled away
            if self._ask(f"Pass the keyboard to {self._name(seat)}, then press Enter. ") == "q":
                raise _Quit
        self.viewer = seat

    def _news(self) -> None:
        """Tell the moves that this player has not seen yet."""
        history = self.game.history()
        seat = self.viewer or 0
        fresh = history[self.told.get(seat, max(0, len(history) - 4 * len(self.game.players))) :]
        self.told[seat] = len(history)
        self.console.print()
        for line in news(fresh, [player.name for player in self.game.players], seat):
            self._say(line, "magenta")

    def _draw(self, menu: Menu, whole: bool) -> None:
        state, width = self.game.state, self.console.width
        player = state.players[self.game.seat]
        if whole:
            self.console.rule(style="dim")
            self.console.print(table_text(state, width, menu.spaces if menu.is_turn else None))
        elif state.round:
            self.console.print(title(state))
            self.console.print(own_farm_text(state, player, width))
        if player.hand and (whole or not state.round):
            self._say(f"Hand: {', '.join(card.name for card in player.hand)}", "yellow")
        question = str(self.game.decision)
        keys = "  (? help, u undo, h hint, q quit)" if whole else ""
        self.console.print(
            Text.assemble((question[:1].upper() + question[1:], "bold"), (keys, "dim"))
        )
        self.console.print(menu.show(width))

    def _undo(self) -> None:
        if not self.past:
            raise InputError("there is nothing to undo")
        later, self.game = self.game, self.past.pop()
        kept = len(self.game.history())
        self.told = dict.fromkeys(self.told, kept)
        own = itertools.takewhile(lambda e: e.seat == self.game.seat, later.history()[kept:])
        self._say(f"Took back: {as_seen(own, later.seat)}", "magenta")

    def _hint(self) -> None:
        from farmcalc.bots.advice import hints

        with self.console.status("Thinking"):
            best = hints(self.game)
        for move, behind in best:
            gap = f"about {behind:.1f} points less" if round(behind, 1) else "about as good"
            self._say(f"  {move}  ({gap})" if behind else f"  {move}")

    def _hand(self) -> None:
        hand = self.game.players[self.game.seat].hand
        self.console.print(cards_text("Your hand" if hand else "You have no hand cards", hand))
        if played := self.game.players[self.game.seat].cards:
            self.console.print(cards_text("In front of you", played))

    def _majors(self) -> None:
        self.console.print(cards_text("Major improvements", self._majors_on_offer()))

    def _actions(self) -> None:
        for number, space in enumerate(self.game.state.spaces, 1):
            self._say(f"{number:>2} {space.name}: {space.describe()}")

    def _look_up(self, name: str) -> None:
        """Show the cards of this name, or else those in sight whose names begin so."""
        if not name:
            raise InputError("name a card, as in: i well")
        own = [card for card in self.game.options.extra_cards if plain(card.name) == plain(name)]
        try:
            found = own or cards_named(name)
        except InputError:
            found = [card for card in self._in_sight() if plain(card.name).startswith(plain(name))]
            if not found:
                raise
        self.console.print(cards_text("Card", found))

    def _in_sight(self) -> list[Card]:
        viewer = self.game.players[self.game.seat]
        played = [card for player in self.game.players for card in player.cards]
        return [*viewer.hand, *viewer.pack, *played, *self._majors_on_offer()]

    def _majors_on_offer(self) -> list[Card]:
        return [stack[0] for stack in self.game.state.stacks if stack]

    def _points(self) -> None:
        scored = ScoredGame(self.game.scores(), "", self.game.state.position())
        self.console.print(score_pad(scored, self.console.width))
        for score in scored.players:
            for line in remarks(score):
                self.console.print(line)

    def _winners(self) -> None:
        names = [score.name for score in self.game.scores() if score.rank == 1]
        if len(self.game.players) > 1:
            self._say(f"\n{listed(names)} {'wins' if len(names) == 1 else 'win'}.", "bold")

    def _quit(self) -> None:
        raise _Quit

    def _save(self, name: str) -> None:
        file = Path(name).expanduser() if name else self.file or _unused_name()
        if file != self.file and file.exists():
            raise InputError(f"{file} exists already; give another name")
        self.game.save(file)
        self.file = file
        command = "review" if self.game.is_over else "play --resume"
        self._say(f"Saved. To come back to it: farmcalc {command} {shlex.quote(str(file))}")

    def _name(self, seat: int) -> str:
        return printable(self.game.players[seat].name)

    def _say(self, words: str, style: str = "") -> None:
        self.console.print(Text("\n".join(map(printable, words.split("\n"))), style))


def _entries(part: str, fencing: bool) -> list[str]:
    """Split "s b2 b3" into a move for each space, unless together they make a pasture."""
    if not fencing and (sites := _SITES_ONLY.fullmatch(part)):
        return [f"{sites[1] or ''} {name}".strip() for name in sites[2].split()]
    return expanded(part)


def _unused_name() -> Path:
    names = (Path(f"farmcalc-game-{number}.txt") for number in itertools.count(1))
    return next(name for name in names if not name.exists())
