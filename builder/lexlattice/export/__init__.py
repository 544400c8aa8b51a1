"""Model values as files: RDF, tables, diagrams and reports."""
