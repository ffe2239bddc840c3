"""Tournaments: formats, standings and the order of play, all recomputed from what happened.

`decide` turns a referee's action into events, `Record` adds events up, and `compute` works the
whole tournament out from a record. All of it gives facts, which `sockgame.words` puts into words.
"""
