"""One game as a web page. See docs/review.md.

`story` gathers what happened, `judging` asks the bot about each turn, and `page` lays both out.
"""

from farmcalc.review.reviewing import Review, review_game

__all__ = ["Review", "review_game"]
