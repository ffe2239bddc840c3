"""Supernatural Socks in words, for the TV, the phones and a replay alike."""
