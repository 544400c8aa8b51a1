"""Speed and quality measurements. `python -m benchmarks --help` runs the speed ones."""
