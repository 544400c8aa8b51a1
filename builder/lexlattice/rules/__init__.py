"""Association rules between frames, and the completion of lexicons (Falk, section 4)."""
