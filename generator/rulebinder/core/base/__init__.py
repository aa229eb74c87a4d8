"""The ground floor: the model of a game, its values and names, the limits and the errors."""
