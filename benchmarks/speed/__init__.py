"""One module for each topic. Each has `rows(bench) -> Iterable[Row]`, and may have `PEERS`.
A topic with no peer may have `COLUMNS` and `table(bench)` instead.

`PEERS` lists the pip requirements of the peers' own environment. That environment imports the
module too, so import lexlattice and the peers inside functions.
"""
