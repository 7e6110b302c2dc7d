"""Multilingual multi-document summarization."""
