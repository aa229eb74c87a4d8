"""Procedures of the games in this repository, one package a game."""
