"""How moves are chosen. Nothing here can see the order of the deck.

`sure_ways` finds a way to the goal that needs no luck, and `best_play` works out the exact chance
under the best play. Where that is too much work, `looking_ahead` searches the turn's legal moves,
and rates the positions that they lead to by an `estimate`. The estimate uses these words, shown
here for "Dragapult ex can use Phantom Dive" on turn 2:

plan     One route to the goal: Dreepy by turn 1, then Rare Candy and Dragapult ex, and two Energy.
line     The cards of one Pokémon in a plan, or one other card.
leader   The Pokémon that has to end up Active: the Dreepy that is furthest along.
want     One card of a plan, with its turn. It is a *need* for as long as it is not in play.
source   A step of an effect that brings cards: Ultra Ball's search. The `guide` lists them.
offer    A use of a source that is open to the player: the Ultra Ball in the hand.
cover    To supply a need from the hand or by an offer. The rest have to be drawn.
redraw   A draw that costs the hand or the turn's Supporter: Lillie's Determination.
chore    A move that a plan still has to make this turn, which steers the order of the search.
"""
