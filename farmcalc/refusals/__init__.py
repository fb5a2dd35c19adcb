"""Why a move is illegal: the rule that it breaks, in words. The engine alone decides that it is."""

from farmcalc.refusals.explaining import broken_rule, is_asked_for, why_illegal

__all__ = ["broken_rule", "is_asked_for", "why_illegal"]
