"""Why a farm cannot exist."""

from collections.abc import Iterator

from farmcalc.rules import leeway as bent
from farmcalc.rules.card import MOOR_BOX, Card
from farmcalc.rules.crops import SOWN, FieldCard
from farmcalc.rules.farm import MAX_PEOPLE, MOST_PLAYERS, FarmState, Position
from farmcalc.rules.goods import ANIMALS, FUEL, HORSES, NAMES, Goods, phrase
from farmcalc.rules.housing import Housing, Pen, animals_fit
from farmcalc.rules.leeway import leeway
from farmcalc.scoring.arrangement import ONE_PASTURE_PER_KIND, herd_fits, pens_in_game
from farmcalc.scoring.layout import extra_crops, layout_problems
from farmcalc.scoring.score import Problem

_FIRST_PEOPLE = 2
_EVENT = "event"


def problems(farm: FarmState, position: Position) -> list[Problem]:
    """Return every reason why this farm cannot exist in this game."""
    return [
        *layout_problems(farm, position),
        *_people(farm, position),
        *_animals(farm, position),
        *_crops_on_cards(farm, position),
        *_cards(farm, position),
        *_moor_pieces(farm, position),
        *_seat(farm, position),
    ]


def _people(farm: FarmState, position: Position) -> Iterator[Problem]:
    people = farm.people
    fewest = _FIRST_PEOPLE - leeway(farm, position, bent.LOST_PEOPLE)
    most = MAX_PEOPLE + leeway(farm, position, bent.PEOPLE)
    if people > most:
        yield Problem("people", f"{people} people, but this family has {most} at most")
    elif people < fewest:
        yield Problem("people", f"a family of {people}, but it never has fewer than {fewest}")
    if farm.newborns > max(0, people - max(0, fewest)):
        message = f"{farm.newborns} of {people} people cannot be newborns; people counts them all"
        yield Problem("people", message)
    if farm.people_in_bed > people:
        yield Problem("people", f"{farm.people_in_bed} people in bed, but a family of {people}")


def _animals(farm: FarmState, position: Position) -> Iterator[Problem]:
    if ONE_PASTURE_PER_KIND not in position.variants and animals_fit(farm):
        return
    if herd_fits(farm, position):
        return
    pens = pens_in_game(farm, position)
    room = Housing([Pen(pen.name, pen.capacity, pen.kinds, pen.mixed) for pen in pens])
    herd: Goods = tuple([(animal, farm.goods[animal]) for animal in ANIMALS if farm.goods[animal]])
    if room.fits(farm.goods) and ONE_PASTURE_PER_KIND in position.variants:
        reason = "the house rule allows each kind only one pasture"
    elif sum(count for _, count in herd) > room.capacity:
        reason = f"there is room for {room.capacity} at most"
    else:
        reason = "a pasture holds only one kind, and no arrangement has room for them all"
    places = ", ".join([f"{pen.name} holds {pen.capacity}" for pen in pens])
    message = f"no room for {phrase(herd)}: {reason}"
    yield Problem("animals", f"{message} ({places})" if places else message)


def _crops_on_cards(farm: FarmState, position: Position) -> Iterator[Problem]:
    for field in farm.abilities.of(FieldCard):
        name = field.card.name
        crops = farm.on_cards.get(field.card.id, ())
        if len(crops) > 1 and not leeway(farm, position, bent.MIXED_FIELDS):
            yield Problem("crops", f"{name} holds {phrase(crops)}, but a field grows one crop")
        for crop, amount in crops:
            if crop not in field.crops:
                yield Problem("crops", f"{name} cannot grow {NAMES[crop]}")
            elif crop in SOWN:
                most = SOWN[crop] + extra_crops(farm, position)
                if amount > most:
                    message = f"{name} holds {amount} {NAMES[crop]}, but a field has {most} at most"
                    yield Problem("crops", message)


def _cards(farm: FarmState, position: Position) -> Iterator[Problem]:
    for card in dict.fromkeys(farm.cards):
        if card.traveling or card.kind == _EVENT:  # Several players can have played these.
            continue
        if farm.cards.count(card) > 1:
            yield Problem("card_twice", f"{_title(card)} is listed twice, but there is only one")
        for other in position.farms:
            if other is not farm and card in other.cards:
                message = f"{_title(card)} is also with {other.name or 'another player'}"
                yield Problem("card_twice", f"{message}, and the game has no further copy")


def _title(card: Card) -> str:
    return f"{card.name} ({card.id})"


def _moor_pieces(farm: FarmState, position: Position) -> Iterator[Problem]:
    if position.moor:
        return
    yard = farm.farmyard
    pieces = [_title(card) for card in farm.cards if card.box == MOOR_BOX]
    for name, spaces in (("forest", yard.forests), ("moor", yard.moors)):
        if spaces:
            pieces.append(f"{name} on {yard.grid.phrase(spaces)}")
    pieces += [phrase(((good, farm.goods[good]),)) for good in (HORSES, FUEL) if farm.goods[good]]
    if farm.people_in_bed:
        pieces.append("people in bed")
    if pieces:
        yield Problem(
            "expansion",
            f"only Farmers of the Moor has these: {', '.join(pieces)}; "
            'if it was in play, add expansions = ["moor"]',
        )


def _seat(farm: FarmState, position: Position) -> Iterator[Problem]:
    seats = position.player_count or MOST_PLAYERS
    if farm in position.farms[seats:]:
        limit = f"player_count is {seats}" if position.player_count else f"{seats} can play at most"
        yield Problem("players", f"{len(position.farms)} farms are given, but {limit}")
