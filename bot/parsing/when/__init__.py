"""Dates, times, lengths and zones. Each has a short list of forms, and a phrase must fit one of them whole."""
