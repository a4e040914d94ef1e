"""Playing one game from its shuffle to its end.

Game number n has the same shuffles in every deck, as far as that is possible: its deal, each turn's
draw, each turn's Supporter and its other draws have streams of their own. So two decks that differ
by a card differ in few games, and the difference between them has a small error.
"""

from typing import Annotated

import numpy as np

from ....bits import next_below
from ....jit import Array, helper, kernel, outer_helper
from ...records import Cards, Record, Rows, blank, constant
from .player.best_play import TOO_LONG, Remembered, Tree, best_chance
from .player.estimate import estimate
from .player.guide import Guide
from .player.looking_ahead import Lookahead, choose_line, draw_up_shortlist
from .player.needs import list_needs
from .player.plans import Role
from .player.sheet import Sheet
from .player.sure_ways import GAVE_UP, NO_WAY, sure_way
from .rules.judging import has_won
from .rules.moves import list_moves
from .rules.playing import make_move, set_aside, set_up
from .rules.position import NONE, Move, Moves, Phase, Position, Verb, by_chance, mixed
from .rules.steps import drawable
from .rules.table import HAND, MOST_TURNS, PRIZES, Table

REACHED = len(Role)
"""The outcome of a game that reaches the goal. That of any other is the `Role` that it lacked."""

_LONGEST_GAME = 1_000
_DEAL, _STREAMS = 0, 1 + 3 * MOST_TURNS
# The search for a sure way is cut short while there are still draws to try. The longer one, before
# a game is given up, is bounded because a large hand can take millions of steps to rule out.
_FIRST_STEPS, _LAST_STEPS = constant(400), constant(30_000)
_TIE = 1e-9


class Game(Record):
    """The game being played, and how it has gone."""

    position: Position
    streams: Annotated[Rows[int], _STREAMS]
    dealt: Cards
    prizes: Cards
    mulligans: int
    lacking: Role
    length: int
    moves: Annotated[Rows[Move], _LONGEST_GAME + 1]


class Player(Record):
    """The simulated player's working space."""

    counts: bool  # whether every choice is counted out, and none is estimated
    sheet: Sheet
    lookahead: Lookahead
    tree: Tree
    choices: Moves
    trial: Position
    blank: Position


def compile_the_players_judgement() -> None:
    """Compile the half of `play_games` that counting has no use for.

    Another process can compile the count meanwhile, and so leave most of the other half on disk.
    """
    draw_up_shortlist(blank(Table), blank(Guide), blank(Position), blank(Sheet))


@kernel
def play_games(
    table: Table,
    guide: Guide,
    player: Player,
    memory: Rows[Remembered],
    game: Game,
    seed: int,
    first: int,
    outcomes: Array,
) -> bool:
    """Play a game for each of `outcomes`. Returns False if `player.tree.limit` is reached first."""
    for number in range(len(outcomes)):
        for place in range(_STREAMS):
            game.streams[place] = mixed(mixed(mixed(seed, first + number), place), seed)
        game.position = player.blank
        player.lookahead.before_the_game = player.lookahead.estimates
        _deal(table, game)
        while game.length < _LONGEST_GAME and not has_won(table, game.position):
            if by_chance(game.position):
                _leave_to_chance(table, game)
            elif not _play_on(table, guide, player, memory, game):
                break
        if player.tree.search.steps > player.tree.limit:
            return False
        outcomes[number] = REACHED if has_won(table, game.position) else game.lacking
    return True


@helper
def _random_card(table: Table, game: Game, stream: int, pool: Cards) -> int:
    """A random card of `pool`: the first that a stream of random cards comes to."""
    state = np.uint64(game.streams[stream])
    while True:
        state, card = next_below(state, table.card_count)
        if pool >> np.int64(card) & 1:
            game.streams[stream] = int(np.int64(state))
            return int(np.int64(card))


@helper
def _deal(table: Table, game: Game) -> None:
    game.mulligans, game.length, game.dealt, game.lacking = -1, 0, 0, Role.BASIC
    while not game.dealt & table.starters:
        game.mulligans += 1
        game.dealt = game.prizes = 0
        for place in range(HAND + PRIZES):
            rest = table.everything & ~game.dealt & ~game.prizes
            bit = 1 << _random_card(table, game, _DEAL, rest)
            game.dealt |= bit if place < HAND else 0
            game.prizes |= 0 if place < HAND else bit
    set_up(table, game.position, game.dealt)


@outer_helper
def _leave_to_chance(table: Table, game: Game) -> None:
    position, move = game.position, game.moves[game.length]
    purpose = 0 if position.effect == NONE else 1 + (table.supporters >> position.source & 1)
    stream = 3 * position.turn - purpose
    move.card = move.target = move.effect = NONE
    if position.phase == Phase.FLIPPING:
        state, side = next_below(np.uint64(game.streams[stream]), 2)
        game.streams[stream], move.verb = int(np.int64(state)), Verb.HEADS if side else Verb.TAILS
    else:
        hidden = 0 if table.knows_prizes else game.prizes
        move.verb = Verb.DRAW
        move.card = _random_card(table, game, stream, drawable(table, position) & ~hidden)
    _make(table, game, move)


@outer_helper
def _make(table: Table, game: Game, move: Move) -> None:
    game.moves[game.length] = move
    game.length = min(game.length + 1, _LONGEST_GAME)
    make_move(table, game.position, move)
    if move.verb == Verb.START and table.knows_prizes:
        set_aside(game.position, game.prizes)


@outer_helper
def _play_on(
    table: Table, guide: Guide, player: Player, memory: Rows[Remembered], game: Game
) -> bool:
    """Make one or more of the player's moves. Returns False if the player gives up."""
    position, sheet = game.position, player.sheet
    if position.phase == Phase.LOST or position.phase == Phase.OVER:
        return False
    last_turn, starting = position.turn == table.last_turn, position.phase == Phase.STARTING
    way = _take_a_sure_way(table, player, game, _FIRST_STEPS) if last_turn else NO_WAY
    if way >= 0:
        return True
    hopeful = not starting and draw_up_shortlist(table, guide, position, sheet)
    if hopeful:
        _note_what_is_lacking(table, guide, position, sheet, game)
    if starting or player.counts:
        return _make_the_best_move(table, guide, player, memory, game)
    length = 0
    if hopeful or not last_turn or position.phase != Phase.PLAYING:
        length = choose_line(table, guide, position, sheet, player.lookahead)
    for place in range(length):
        _make(table, game, player.lookahead.line[place])
    if length or (way == GAVE_UP and _take_a_sure_way(table, player, game, _LAST_STEPS) >= 0):
        return True
    if position.phase == Phase.PLAYING and last_turn:
        return False
    list_moves(table, position, table.playable, player.choices)  # An effect has to be seen through.
    _make(table, game, player.choices.rows[player.choices.count - 1])
    return True


@outer_helper
def _take_a_sure_way(table: Table, player: Player, game: Game, most_steps: int) -> int:
    """Search for a sure way to the goal, and take any that is found. Returns as `sure_way` does."""
    search = player.tree.search
    length = sure_way(table, search, game.position, most_steps)
    for place in range(length):
        _make(table, game, search.way[place])
    return length


@outer_helper
def _make_the_best_move(
    table: Table, guide: Guide, player: Player, memory: Rows[Remembered], game: Game
) -> bool:
    """Try each move, and make the one with the best chance. Returns False if none has any."""
    position, choices, sheet = game.position, player.choices, player.sheet
    counted = player.counts
    list_moves(table, position, table.playable, choices)
    best, highest = NONE, 0.0
    for place in range(choices.count if choices.count > 1 or counted else 0):
        player.trial = position
        make_move(table, player.trial, choices.rows[place])
        if counted:
            chance = best_chance(table, player.tree, memory, player.trial)
        else:
            draw_up_shortlist(table, guide, player.trial, sheet)
            chance = estimate(table, guide, player.trial, sheet)
        if chance == TOO_LONG:
            return False
        ends_turn = choices.rows[place].verb in (Verb.END, Verb.STOP)
        if chance > highest + _TIE or (ends_turn and chance > max(highest - _TIE, 0.0)):
            best, highest = place, chance
    if best == NONE and position.phase == Phase.PLAYING and position.turn == table.last_turn:
        return False
    _make(table, game, choices.rows[best if best != NONE else choices.count - 1])
    return True


@outer_helper
def _note_what_is_lacking(
    table: Table, guide: Guide, position: Position, sheet: Sheet, game: Game
) -> None:
    """Note the first thing that the likeliest plan lacks, in case the game goes no further."""
    plan = guide.plans[sheet.shortlist[0]]
    list_needs(table, guide, plan, position, sheet)
    lowest = _LONGEST_GAME
    for row in range(sheet.need_count):
        need = sheet.needs[row]
        role = need.role
        if row >= sheet.own_needs and role != Role.SWITCH:  # It is for one of the plan's helpers.
            if not plan.speeds_energy:
                continue
            role = Role.ENERGY
        # What is not at hand comes first, then what has to be searched for, each by its turn.
        doubt = 0 if not need.covered or need.odds < 1 else 1 if need.chores > 1 else 2
        rank = 100 * doubt + 10 * need.by + role
        if rank < lowest:
            lowest, game.lacking = rank, role
    if table.hints.has_most and not sheet.uncovered:  # It has too many of something.
        game.lacking = Role.OTHER
