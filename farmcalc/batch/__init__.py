"""Many games between bots, played in parallel and saved as they finish. See docs/batches.md.

`plan` says what each game is, `playing` plays one, `workers` plays many, and `running` saves them.
"""
