"""The coverage system: learned concept weights, and the integer program that covers them."""
