"""OWL and SKOS, in the syntaxes that editors save."""
