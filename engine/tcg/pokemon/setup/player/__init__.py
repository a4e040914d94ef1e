"""How moves are chosen. Nothing here can see the order of the deck.

`sure_ways` finds a way to the goal that needs no luck, and `best_play` works out the exact chance
under the best play. Where that is too much work, `looking_ahead` searches the turn's legal moves
and rates the positions that they lead to by an `estimate`. The estimate compares the `needs` of
some `plans` with what the cards at hand can supply. Its knowledge of a deck is a `guide`.
"""
