"""What the scorer assumed, what it could not know, and what a player overlooked."""

from collections.abc import Iterator

from farmcalc.rules.bonuses import Bonus, GoodsBonus, NotedBonus, PenBonus, ScoringRemark
from farmcalc.rules.card import LARGE_BOX, MAJOR, OCCUPATION
from farmcalc.rules.crops import FieldCard
from farmcalc.rules.exchanges import Exchange, Pile, proceeds, standing_rules
from farmcalc.rules.farm import ROUNDS, FarmState, Position
from farmcalc.rules.goods import (
    ANIMAL_MASK,
    ANIMALS,
    CROP_MASK,
    NOTHING,
    POINTS,
    Goods,
    add,
    covers,
    kinds_in,
    mask_of,
    phrase,
    plus,
    some,
)
from farmcalc.scoring.arrangement import herd_fits
from farmcalc.scoring.effort import MOST_STEPS, Effort
from farmcalc.scoring.score import Score
from farmcalc.scoring.tally import in_force, is_worked_out, replacing, total_of
from farmcalc.scoring.teams import in_teams

_MOST_EXCHANGES = 8  # enough to reach the top of any category
_STEPS_PER_TRIAL = 50

_Trade = tuple[str, Goods, Goods]  # the card, what is given and what is got


def notes(farm: FarmState, position: Position, score: Score) -> list[str]:
    """Return the notes that go with a farm's score."""
    found = [
        *_unknown_points(farm, position),
        *_unknown_players(farm, position),
        *_odd_cards(farm, position),
        *_missed_exchange(farm, position, score),
        *_team(position, score),
    ]
    return list(dict.fromkeys(found))


def _unknown_points(farm: FarmState, position: Position) -> Iterator[str]:
    for noted in in_force(farm, position, NotedBonus):
        card = noted.card
        if card.id in farm.bonuses or (noted.stored and farm.on_cards.get(card.id)):
            continue
        if noted.when and not noted.when(farm):
            continue
        unknown = f"{card.name}: the final farm does not show its points"
        unknown += f" ({noted.text})" if noted.text else ""
        if farm.bonus_points:
            yield f"{unknown}; they are taken to be part of bonus_points"
        elif card in farm.cards:
            yield f'{unknown}, so none are counted; give {{ name = "{card.name}", bonus = N }}'
        else:
            yield f"{unknown}, so none are counted; give any that you earned in bonus_points"
    for remark in farm.abilities.of(ScoringRemark):
        yield f"{remark.card.name}: {remark.text}"


def _unknown_players(farm: FarmState, position: Position) -> Iterator[str]:
    present = len(position.farms)
    for bonus in in_force(farm, position, Bonus):
        if bonus.compares and position.players > present:
            yield (
                f"{bonus.card.name} compares players, but only {present} of the "
                f"{position.players} farms are given"
            )
        if bonus.by_players and position.player_count is None:
            yield (
                f"{bonus.card.name} depends on the number of players, which is taken to be "
                f"{max(2, present)}; give player_count"
            )


def _odd_cards(farm: FarmState, position: Position) -> Iterator[str]:
    count = position.player_count
    for card in farm.cards:
        if card.kind == OCCUPATION and count and card.players > count:
            yield f"{card.name} is meant for {card.players} or more players, not {count}"
        if card.kind == MAJOR and card.box == LARGE_BOX and count and count < 6:
            yield f"{card.name} ({card.id}) is the extra copy for six players"
        if card.traveling and not card.of(Bonus):
            yield f"{card.name} is passed on once it is played, and scores nothing"
        if card.id in farm.bonuses:
            given = farm.bonuses[card.id]
            if is_worked_out(card):
                yield f"{card.name}: its bonus is worked out, so the {given} given is left out"
            elif given and not card.of(NotedBonus):
                yield f"{card.name} gives no bonus points, but the {given} given is counted"
        stored = NOTHING if card.of(NotedBonus) else farm.on_cards.get(card.id, NOTHING)
        if kinds_in(stored) & ANIMAL_MASK:
            yield f"{card.name}: animals on a card are counted only as part of goods"
        if kinds_in(stored) & CROP_MASK and not card.of(FieldCard):
            yield f"{card.name} is no field, so the crops on it do not count as yours"


def _team(position: Position, score: Score) -> Iterator[str]:
    if score.team:
        names = " and ".join(score.team.players)
        yield f"the team of {names} scores {score.team.total}, which decides the rank"
    elif in_teams(position.variants):
        yield "team scores need all the farms of 4 or 6 players, in seating order"


def _missed_exchange(farm: FarmState, position: Position, score: Score) -> Iterator[str]:
    """Name the one any-time exchange that would have raised the score most, if any would."""
    trades = list(_trades(farm, position)) if position.round == ROUNDS else []
    if not trades:
        return
    effort = Effort(MOST_STEPS // 2)
    best = now = total_of(farm, position, effort)
    advice = ""
    for card, give, get in trades:
        if effort.spent:
            break
        effort.left -= _STEPS_PER_TRIAL
        after = farm.copy()
        add(after.goods, give, -1)
        add(after.goods, get)
        after.bonus_points += after.goods[POINTS]
        trial = replacing(position, farm, after)
        if kinds_in(get) & ANIMAL_MASK and not herd_fits(after, trial):
            continue
        total = total_of(after, trial, effort)
        if total > best:
            deed = (
                f"turning {phrase(give)} into {phrase(get)}" if get else f"releasing {phrase(give)}"
            )
            best, advice = total, f"{card}: {deed}" if card else deed
    if advice:
        yield f"{advice} before scoring would have raised the total to {score.total + best - now}"


def _trades(farm: FarmState, position: Position) -> Iterator[_Trade]:
    """Yield the any-time exchanges that bring something that scores, or shed something."""
    wanted = CROP_MASK | ANIMAL_MASK | 1 << POINTS
    for trade in in_force(farm, position, GoodsBonus):
        wanted |= kinds_in(trade.offers[0][0])
    unwanted = mask_of([good for bonus in farm.abilities.of(Bonus) for good in bonus.reads])
    if farm.abilities.of(PenBonus) and herd_fits(farm, position):
        unwanted |= ANIMAL_MASK
    exchanges = [e for card in standing_rules(position.moor) for e in card.of(Exchange)]
    steps: list[_Trade] = [("", some(a, 1), NOTHING) for a in ANIMALS if unwanted >> a & 1]
    for exchange in dict.fromkeys([*exchanges, *farm.abilities.of(Exchange)]):
        if not exchange.per_harvest and (exchange.when is None or exchange.when(farm)):
            steps.append((exchange.card.name, exchange.give, proceeds(farm, exchange)))
    for card, give, get in steps:
        if kinds_in(get) & wanted or kinds_in(give) & unwanted:
            for times in range(1, _MOST_EXCHANGES + 1):
                if not covers(farm.goods, plus(NOTHING, give, times)):
                    break
                yield card, plus(NOTHING, give, times), plus(NOTHING, get, times)
    for pile in farm.abilities.of(Pile):
        give = get = NOTHING
        for good in pile.pile[max(0, len(pile.pile) - farm.counter(pile.card.id)) :]:
            give, get = plus(give, pile.price), plus(get, some(good, 1))
            if covers(farm.goods, give):
                yield pile.card.name, give, get
