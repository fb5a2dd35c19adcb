"""Plays seeded random games, and checks that each ends well.

python benchmarks/random_games.py --games 20000 --players 1 2 3 4
"""

import argparse
import collections
import random
import sys
from typing import Any

import farmcalc
from farmcalc.engine.legality import SEARCHES
from farmcalc.scoring.validator import problems


def play_out(seed: int, **settings: Any) -> farmcalc.Game:
    """Play one game, and raise if it meets a dead end or ends in an impossible farm."""
    game = farmcalc.Game(seed=seed, **settings)
    rng = random.Random(seed)
    while not game.is_over:
        moves = game.legal_moves()
        assert moves, f"dead end: {game.decision}"
        if seed % 10 == 0:  # Writing every move out takes longer than the game.
            assert len(set(moves)) == len(moves), f"two moves read the same: {moves}"
        game.play(rng.choice(moves))
        assert all(min(player.goods) >= 0 for player in game.players), "a negative supply"
    position = game.state.position()
    for farm in position.farms:
        assert not problems(farm, position), problems(farm, position)
    game.scores()
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--players", type=int, nargs="+", default=[1, 2, 3, 4])
    parser.add_argument("--moor", type=int, nargs="+", default=[0])
    arguments = parser.parse_args()
    played: collections.Counter[str] = collections.Counter()
    in_use: set[str] = set()
    failures = 0
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        rng = random.Random(f"settings {seed}")
        settings: dict[str, Any] = {
            "players": rng.choice(arguments.players),
            "moor": rng.choice(arguments.moor),
        }
        if not settings["moor"]:
            settings |= rng.choice([{"cards": "none"}, {"deal": "draft"}, {}, {}, {}, {}])
        try:
            game = play_out(seed, **settings)
        except Exception as error:
            failures += 1
            print(f"seed {seed}, {settings}: {error!r}")
            continue
        setup = game.state.setup
        in_use.update(card.id for cards in (*setup.decks.values(), *setup.stacks) for card in cards)
        moves = (entry.move for entry in game.history())
        played.update(move.card.id for move in moves if move.card and move.verb != "draft")
    print(f"{arguments.games} games, {failures} failures; searches: {SEARCHES}")
    print(f"{len(in_use)} cards; never played: {sorted(in_use - set(played))}")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
