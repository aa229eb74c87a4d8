"""Procedures of the game `mythus`."""
