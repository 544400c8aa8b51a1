from lexlattice.languages.grammar import Grammar

GRAMMAR = Grammar("de", lemma_joiners="#_+=", prefixed_particles=True)
