"""Term hierarchies from a corpus: Joslyn's inclusion order, and hierarchies of scored links."""
