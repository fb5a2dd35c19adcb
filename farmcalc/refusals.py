"""Why a move is illegal."""

from farmcalc.engine.state import State


def why_illegal(state: State, text: str) -> str:
    """Name the rule that forbids a move now."""
    if state.stack is None:
        return "the game is over"
    return f"the player is to {state.stack.effect.text}"
