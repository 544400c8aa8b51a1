"""Verb classes and taxonomies from text and valency lexicons."""
