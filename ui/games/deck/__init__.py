"""The page for Pokémon, Pocket and games that are not known."""
