from lexlattice.languages.grammar import Grammar

# A topic marker is no part of the postposition before it.
GRAMMAR = Grammar("ja", compounds={" は": "", " も": "", " ": ""})
