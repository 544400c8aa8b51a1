"""Raw text to dependency trees, with a spaCy model."""
