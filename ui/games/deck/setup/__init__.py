"""The view of a Pokémon set-up: a goal, once the search and draw cards are played."""
