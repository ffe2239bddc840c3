"""The game on other kinds of machine. Each file here has a `make` target of its own."""
