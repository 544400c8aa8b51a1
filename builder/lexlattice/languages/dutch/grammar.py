from lexlattice.languages.grammar import Grammar

GRAMMAR = Grammar("nl", lemma_joiners="#_+=", prefixed_particles=True)
