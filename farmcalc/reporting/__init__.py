"""Reports in Markdown, whose every finding is worded from the numbers. See docs/statistics.md.

`verdicts` puts tables into words, `sections` adds tables and figures to a `markdown.Page`, and
`report` chooses the sections that some results can fill.
"""
