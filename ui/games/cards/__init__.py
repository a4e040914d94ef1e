"""What the pages for Pokémon, Magic and Yu-Gi-Oh share. Nothing here tests for a game."""
