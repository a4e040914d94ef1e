"""The Pokémon TCG, and Pokémon TCG Pocket."""
