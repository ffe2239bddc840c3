"""A second look at any round of a match, or any call of a race."""
