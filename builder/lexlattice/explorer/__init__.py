"""The explorer: pages rendered on the server, over a project."""
