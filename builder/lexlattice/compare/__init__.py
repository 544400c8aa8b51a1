"""Scores against a reference, each beside a trivial and a shuffled baseline."""
