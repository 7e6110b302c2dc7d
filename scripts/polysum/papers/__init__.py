"""The experiments of the two papers, and the test of their claims."""
