"""Is this sentence fit to quote?"""
