"""Procedures of the game `scourge`."""
