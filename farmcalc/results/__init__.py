"""The tidy tables that hold many games, whether they were imported or simulated.

`logged` tells one game from start to end, `rows` turns it into plain rows, `store` appends those
to a folder, and `frames` reads them back as DataFrames. The first two load no library.
"""
