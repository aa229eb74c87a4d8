"""What a player typed, and what a request reads of a game, as values that a rule can use."""
