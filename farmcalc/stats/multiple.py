"""Which of many estimates differ from zero by more than luck."""

import pandas as pd
from scipy import stats
from statsmodels.stats.multitest import multipletests

from farmcalc.stats.intervals import CONFIDENCE


def holm(p: pd.Series) -> pd.Series:
    """Mark the p-values that are significant by Holm's method. A missing one never is."""
    if p.empty:
        return p.astype(bool)
    return pd.Series(multipletests(p.fillna(1), 1 - CONFIDENCE, "holm")[0], p.index)


def clear(table: pd.DataFrame, name: str, sample: str) -> pd.Series:
    """Mark the rows whose `name` is not zero, by Holm's method on their Student intervals.

    `sample` is the column of sample sizes. A row without an interval is never clear.
    """
    freedom = (table[sample] - 1).clip(1)
    margin = (table[f"{name}_high"] - table[f"{name}_low"]) / 2
    t = table[name].abs() / margin * stats.t.ppf((1 + CONFIDENCE) / 2, freedom)
    return holm(pd.Series(2 * stats.t.sf(t.astype(float), freedom.astype(float)), table.index))
