from lexlattice.languages.grammar import Grammar

GRAMMAR = Grammar("af", lemma_joiners="#_+=", prefixed_particles=True)
