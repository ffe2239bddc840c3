"""A player's page, personal bests, and the evening's awards."""
