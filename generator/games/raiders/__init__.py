"""Procedures of the game `raiders`."""
