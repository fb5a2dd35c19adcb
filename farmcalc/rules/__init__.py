"""The farm model and the rules that scorer, calculators and simulator share."""
