"""What a player keeps of a game in play: living sheets, and the fights that they are in."""
