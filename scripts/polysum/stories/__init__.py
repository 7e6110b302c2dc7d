"""From a pile of files and feeds to articles, and from articles to stories."""
