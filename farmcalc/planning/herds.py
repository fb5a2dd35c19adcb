"""The parts of a herd that a farm can keep, where it has no room for all."""

from farmcalc.rules.goods import ANIMALS, SHEEP
from farmcalc.rules.housing import Housing, Pen

Herd = tuple[int, ...]  # a number for each of the ANIMALS

_MOST_HERDS = 2000
_MOST_MIXED = 16  # places of one pen that are filled one by one


def with_number(herd: Herd, kind: int, number: int) -> Herd:
    return (*herd[:kind], number, *herd[kind + 1 :])


def filled_herds(room: Housing, most: Herd) -> tuple[list[Herd], bool]:
    """Return the herds within `most` that leave no pen needlessly empty, and if that is all."""
    places: list[tuple[Pen, int]] = [(pen, pen.capacity) for pen in room.single]
    complete = all(pen.capacity <= _MOST_MIXED for pen in room.mixed)
    for pen in room.mixed:
        places += [(pen, 1)] * min(pen.capacity, _MOST_MIXED)
        places += [(pen, pen.capacity - _MOST_MIXED)] * (pen.capacity > _MOST_MIXED)
    fillings = {((0,) * len(ANIMALS), 0)}  # a herd, and the mask of the kinds with a sole pen
    for pen, capacity in places:
        grown = set()
        for herd, alone in fillings:
            grown |= {
                (with_number(herd, k, min(most[k], herd[k] + capacity)), alone | pen.sole << k)
                for k, animal in enumerate(ANIMALS)
                if pen.takes(animal) and herd[k] < most[k] and not alone & pen.sole << k
            } or {(herd, alone)}
        complete &= len(grown) <= _MOST_HERDS
        fillings = set(sorted(grown, key=lambda filling: -sum(filling[0]))[:_MOST_HERDS])
    return sorted({herd for herd, _ in fillings}), complete


def fullest_herds(room: Housing, most: Herd) -> tuple[list[Herd], bool]:
    """Return the herds within `most` that fit but leave no room, and whether that is all."""

    def fits(herd: Herd) -> bool:
        return room.fits([0] * SHEEP + list(herd))

    def is_full(herd: Herd) -> bool:
        return not any(
            n < most[k] and fits(with_number(herd, k, n + 1)) for k, n in enumerate(herd)
        )

    if fits(most):
        return [most], True
    herds, complete = filled_herds(room, most)
    return (list(filter(is_full, herds)) if complete else herds), complete
