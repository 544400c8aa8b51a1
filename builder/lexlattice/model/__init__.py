"""Plain typed values that the other layers exchange."""
