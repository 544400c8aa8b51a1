"""Model values to subgraphs and back: a module for each kind, with `to_graph` and `from_graph`."""
