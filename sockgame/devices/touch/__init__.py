"""Phones and tablets as team buttons."""
