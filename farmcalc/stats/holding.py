"""What holding a card adds to the score, by regression on whole hands."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import linalg, stats

from farmcalc.results.frames import Results
from farmcalc.stats.intervals import CONFIDENCE, Z

HANDS_PER_CARD = 3  # with fewer hands than this for each card, cards are taken one at a time
_TINY = 1e-8
_PRIOR_FREEDOM = 3  # heavy tails, so that a card that really stands out is hardly shrunk


@dataclass
class Hands:
    """A row per player and a column per card. `background` spans the seats and the bots."""

    cards: pd.Index
    kinds: np.ndarray
    held: np.ndarray
    totals: np.ndarray
    games: np.ndarray
    background: np.ndarray

    def adjusted(self, values: np.ndarray) -> np.ndarray:
        """Return values without what seat and bot explain."""
        return np.asarray(values - self.background @ (self.background.T @ values))

    @property
    def plenty(self) -> bool:
        return len(self.totals) >= HANDS_PER_CARD * max(len(self.cards), 10)


def hands_of(results: Results) -> Hands:
    """Return the scored players whose hands are known."""
    dealt = results.cards.loc[results.cards.dealt.eq(True), ["game", "seat", "card", "kind"]]
    players = results.players[results.players.total.notna()]
    players = players.merge(dealt[["game", "seat"]].drop_duplicates())
    dealt = dealt.merge(players[["game", "seat"]].reset_index(names="row"))
    columns, cards = pd.factorize(dealt.card, sort=True)
    held = np.zeros((len(players), len(cards)))
    held[dealt.row.to_numpy(int), columns] = 1
    size = players.groupby("game").seat.transform("size")
    known = pd.DataFrame({"seat": players.seat + 10 * size, "bot": players.bot.fillna("")})
    dummies = pd.get_dummies(known.astype(str)).to_numpy(float) if len(players) else held
    return Hands(
        cards,
        dealt.groupby("card").kind.first().reindex(cards).to_numpy(),
        held,
        players.total.to_numpy(float),
        pd.factorize(players.game)[0],
        basis(dummies),
    )


def basis(columns: np.ndarray) -> np.ndarray:
    """Return orthonormal columns that span the same space."""
    return np.asarray(linalg.orth(columns, _TINY)) if columns.size else columns


def effects(hands: Hands) -> tuple[pd.Series, pd.DataFrame]:
    """Return each card's effect, against another card of its kind, and the effects' covariance.

    A card that always or never came with some seat or bot has no effect that can be measured.
    """
    held, totals = hands.adjusted(hands.held), hands.adjusted(hands.totals)
    spread = (held**2).sum(axis=0)
    freedom = len(totals) - hands.background.shape[1] - 1
    known = (spread > _TINY) & (freedom > 2)
    cards, held, spread = hands.cards[known], held[:, known], spread[known]
    if not known.any():
        return pd.Series(index=cards, dtype=float), pd.DataFrame(index=cards, columns=cards)
    if not hands.plenty:
        variance = totals @ totals / freedom * _t_widening(freedom)
        overlap = held.T @ held / np.outer(spread, spread)
        return pd.Series(held.T @ totals / spread, cards), pd.DataFrame(
            variance * overlap, cards, cards
        )

    # Hands have a fixed size, so only differences between cards of a deck can be known. The
    # pseudo-inverse measures each against its deck's mean; `scale` takes it out of that mean.
    inverse, rank = linalg.pinvh(held.T @ held, rtol=_TINY, return_rank=True)
    slopes = inverse @ held.T @ totals
    errors = totals - held @ slopes
    by_game = pd.DataFrame(held * errors[:, None]).groupby(hands.games).sum().to_numpy()
    correction = len(totals) / (freedom - rank)
    clustered = correction * inverse @ by_game.T @ by_game @ inverse
    # A clustered error is too small for a card with few holders, so the plain one is its floor.
    plain = np.diag(inverse) * correction * np.mean(errors**2)
    covariance = clustered + np.diag(np.maximum(plain - np.diag(clustered), 0))
    kinds = hands.kinds[known]
    peers = (kinds[:, None] == kinds).sum(axis=1)
    scale = peers / np.maximum(peers - 1, 1)
    covariance *= np.outer(scale, scale)
    return pd.Series(slopes * scale, cards), pd.DataFrame(covariance, cards, cards)


def _t_widening(freedom: int) -> float:
    return float(stats.t.ppf((1 + CONFIDENCE) / 2, freedom) / Z) ** 2


def shrink(estimates: np.ndarray, errors: np.ndarray) -> np.ndarray:
    """Return a row of mean, low and high for each estimate, drawn towards 0 as far as it is unsure.

    The true values are taken to follow a Student's t around 0. Its width is learnt from all the
    estimates, and the doubt about that width is part of each interval.
    """
    if len(estimates) == 0 or errors.max() < _TINY:
        return np.repeat(estimates[:, None], 3, axis=1)
    reach = (np.abs(estimates) + 5 * errors).max()
    grid, step = np.linspace(-reach, reach, 4001, retstep=True)
    widths = np.geomspace(max(np.median(errors) / 10, step), reach, 60)
    priors = stats.t.pdf(grid / widths[:, None], _PRIOR_FREEDOM) / widths[:, None]
    likelihoods = stats.norm.pdf(grid, estimates[:, None], np.maximum(errors, step)[:, None])
    evidence = likelihoods @ priors.T  # by card and width
    belief = np.log(evidence).sum(axis=0) + np.log(widths)  # flat in the width itself
    posterior = likelihoods * ((np.exp(belief - belief.max()) / evidence) @ priors)
    posterior /= posterior.sum(axis=1, keepdims=True)
    below = posterior.cumsum(axis=1)
    tail = (1 - CONFIDENCE) / 2
    low, high = (grid[(below >= share).argmax(axis=1)] for share in (tail, 1 - tail))
    return np.column_stack([posterior @ grid, low, high])
