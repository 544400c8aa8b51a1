"""Decisions: which cases to ask about, what a person may say, and what that does to a dataset."""
