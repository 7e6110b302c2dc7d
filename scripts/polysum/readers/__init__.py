"""Bytes to articles. A format is one module here, with a tuple `FORMATS`."""
