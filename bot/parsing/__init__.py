"""Reading what people write: a typed line to a command and its options, and dates, times and zones."""
