"""What users keep: exports, links and the records in their browser."""
