"""Diagrams of lattices, class hierarchies and taxonomies, laid out by Graphviz."""
