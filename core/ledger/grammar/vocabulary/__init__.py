"""The words that the grammar knows, as one table a language."""
