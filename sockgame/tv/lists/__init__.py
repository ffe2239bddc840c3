"""Finding a file, and checking a list before it is used."""
