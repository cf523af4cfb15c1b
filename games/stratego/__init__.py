"""Stratego: two hidden armies, each hunting the other's flag."""
