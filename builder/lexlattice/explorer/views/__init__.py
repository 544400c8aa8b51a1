"""What the explorer reads. A dataset never changes under its key, so it is read once."""
