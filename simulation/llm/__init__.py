"""The gateway to language models. Plain Python: it knows nothing of the database or of retries."""
