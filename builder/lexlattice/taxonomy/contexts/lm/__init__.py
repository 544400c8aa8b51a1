"""Evidence from a pretrained masked language model. Needs the `lm` extra."""
