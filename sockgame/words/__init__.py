"""Whole sentences, made from the facts that the rules return. Nothing reads one back."""
