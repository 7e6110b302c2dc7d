"""Links between the sentences of an article and those of its translations."""
