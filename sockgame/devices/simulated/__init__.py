"""Simulated wheels on mock pins, for the demo, the tests and the benchmarks."""
