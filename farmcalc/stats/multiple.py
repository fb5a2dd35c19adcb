"""Which of many estimates differ from zero by more than luck."""

import pandas as pd
from scipy import stats
from statsmodels.stats.multitest import multipletests

from farmcalc.stats.intervals import CONFIDENCE


def clear(table: pd.DataFrame, name: str, sample: str) -> pd.Series:
    """Mark the rows whose `name` is not zero, by Holm's method on their Student intervals.

    `sample` is the column of sample sizes. A row without an interval is never clear.
    """
    if table.empty:
        return pd.Series(index=table.index, dtype=bool)
    freedom = (table[sample] - 1).clip(1)
    margin = (table[f"{name}_high"] - table[f"{name}_low"]) / 2
    t = table[name].abs() / margin * stats.t.ppf((1 + CONFIDENCE) / 2, freedom)
    p = 2 * stats.t.sf(t.astype(float).fillna(0), freedom)
    return pd.Series(multipletests(p, 1 - CONFIDENCE, "holm")[0], table.index)
