"""How do these two sentences relate?"""
