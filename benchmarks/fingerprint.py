"""Prints a digest of seeded games. The plain and the compiled build must print the same."""

import hashlib
import random

from random_variants import random_settings

import farmcalc
from farmcalc.bots.bot import play_out
from farmcalc.bots.roster import bot_maker


def main() -> None:
    digest = hashlib.sha256()
    for seed in range(90):
        settings = random_settings(seed) if seed % 3 == 0 else {"players": 1 + seed % 5}
        game = farmcalc.Game(seed=seed, **settings)
        rng = random.Random(seed)
        while not game.is_over:
            moves = game.legal_moves()
            game.play(rng.choice(moves))
            digest.update(f"{len(moves)} {moves[-1]}".encode())
        digest.update(str([score.to_dict() for score in game.scores()]).encode())
    for moor in (0, 3):
        game = play_out(farmcalc.Game(2, seed=1, moor=moor), [bot_maker("quick")() for _ in "ab"])
        digest.update(str([str(entry.move) for entry in game.history()]).encode())
    print(digest.hexdigest())


if __name__ == "__main__":
    main()
