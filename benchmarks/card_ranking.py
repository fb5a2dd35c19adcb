"""Compares a batch's PWR with a community table's: python benchmarks/card_ranking.py DIR TABLE"""

import argparse

import numpy as np
import pandas as pd
from scipy import stats

from farmcalc import load
from farmcalc.results.frames import Results
from farmcalc.stats.cards import card_stats

RESAMPLES = 2000


def spearman(ours: np.ndarray, theirs: np.ndarray) -> float:
    return float(stats.spearmanr(ours, theirs).statistic)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batch")
    parser.add_argument("table")
    parser.add_argument("--sheet", type=int, default=1, help="which of the file's tables, from 1")
    parser.add_argument("--show", type=int, default=10, help="cards to list at each end")
    arguments = parser.parse_args()

    batch = Results(arguments.batch)
    community = load(arguments.table).community
    title = community.table.unique()[arguments.sheet - 1]
    theirs = community[community.table == title].dropna(subset=["card", "pwr"]).set_index("card")
    ours = card_stats(batch).set_index("id")
    both = ours.join(
        theirs[["pwr", "adp", "apr", "plays", "deals"]].add_prefix("their_"), how="inner"
    )

    pair = both.pwr.to_numpy(), both.their_pwr.to_numpy()
    low, high = stats.bootstrap(
        pair, spearman, paired=True, n_resamples=RESAMPLES, method="percentile", random_state=0
    ).confidence_interval
    print(f"{len(batch)} games against {title!r}, {len(both)} cards in both")
    print(
        f"Spearman of PWR: {spearman(*pair):.3f} (95%, resampling cards: {low:.3f} to {high:.3f})"
    )

    report = pd.DataFrame(
        {
            "name": both.name,
            "rank": both.pwr.rank(ascending=False),
            "their_rank": both.their_pwr.rank(ascending=False),
            "pwr": both.pwr,
            "their_pwr": both.their_pwr,
            "play_rate": both.played / both.dealt,
            "their_rate": both.their_plays / both.their_deals,
            "adp": both.adp,
            "their_adp": both.their_adp,
        }
    )
    report = report.iloc[np.argsort((report["rank"] - report.their_rank).to_numpy())].round(2)
    print("\nRanked higher here:", report.head(arguments.show).to_string(index=False), sep="\n")
    print(
        "\nRanked lower here:", report[::-1].head(arguments.show).to_string(index=False), sep="\n"
    )


if __name__ == "__main__":
    main()
