"""Fights: whose turn it is, and what the game's tools and the passing rounds do to sheets."""
