"""The tidy tables that hold many games, whether they were imported or simulated.

`rows` describes one game without loading any library, `store` appends games to a folder, and
`frames` reads them back as DataFrames.
"""
