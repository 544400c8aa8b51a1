"""The graph: one schema and one mapping, over two thin drivers."""
