"""The one-file HTML report, and the page parts that the explorer shares with it."""
