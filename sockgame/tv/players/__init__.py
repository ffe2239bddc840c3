"""The list of players, and the ways to put them into teams."""
