"""The experiments of Falk, Gardent and Lorenzo (2010), a module for each section of the paper."""
