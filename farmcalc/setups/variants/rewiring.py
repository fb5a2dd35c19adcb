"""Changing one kind of action on every space that has it."""

from collections.abc import Callable

from farmcalc.engine.effect import Effect
from farmcalc.engine.flow import Either, If, IfAble, May, OnlyIf, Sequence
from farmcalc.engine.setup import Setup
from farmcalc.engine.supply import Pay
from farmcalc.setups.variants import like

Rewiring = Callable[[Effect], Effect | None]


def rewire(setup: Setup, change: Rewiring) -> None:
    """Replace each action for which `change` returns another, however deep it lies in a space."""
    for space in [*setup.spaces, *(space for stage in setup.stages for space in stage)]:
        if space.action and (action := _rewired(space.action, change)) is not space.action:
            setup.replace_space(like(space, action))


def _rewired(effect: Effect, change: Rewiring) -> Effect:
    if changed := change(effect):
        return changed
    parts = [_rewired(part, change) for part in effect.parts()]
    if parts == effect.parts():
        return effect
    rebuilt = _rebuilt(effect, parts)
    rebuilt.text = effect.text
    return rebuilt


def _rebuilt(effect: Effect, parts: list[Effect]) -> Effect:
    if isinstance(effect, Either | Sequence | May | IfAble):
        return type(effect)(*parts)
    if isinstance(effect, If):
        return (OnlyIf if isinstance(effect, OnlyIf) else If)(effect.condition, *parts)
    if isinstance(effect, Pay):
        return Pay(effect.price, parts[0], effect.leave)
    return effect  # An action with rules of its own stays as it is, like that of a card.
