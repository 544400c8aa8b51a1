"""What a store holds, in a form that can be compared between runs and databases."""

from dataclasses import replace

from lexlattice.graph.bulk import DatasetReader
from lexlattice.graph.schema import all_tables, dataset_tables
from lexlattice.graph.tables import Nodes, Relationships, Words, table_name
from support.samples import count


def contents(project):
    """Every dataset and decision, less the keys and times, which differ from run to run."""
    with project.reading() as store:
        found = {
            name: (
                replace(dataset, key="", created="", inputs=sorted(dataset.inputs)),
                {
                    table_name(table): rows
                    for table in dataset_tables()
                    if len(rows := DatasetReader(store.connection, dataset).read(table))
                },
            )
            for name, dataset in store.datasets().items()
        }
        return found | {"": [replace(decision, decided="") for decision in project.decisions()]}


def census(project):
    """How many nodes and relationships there are of each kind, whether published or not."""
    patterns = {
        f"()-[:{table.type}]->()" if isinstance(table, Relationships) else f"(:{table.label})"
        for table in all_tables()
        if isinstance(table, Nodes | Words | Relationships)
    }
    with project.reading():
        return {pattern: count(project, pattern) for pattern in patterns}
