"""Tables: ranges, look-up, and the rolls inside results."""
