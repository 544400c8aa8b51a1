"""OWL, SKOS and OntoLex, streamed as triples in a fixed order."""
