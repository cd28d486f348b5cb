"""Prolific, by its exported file (`statuses`) or by its API (`client`).

Through the API, `drafts` creates a study there, `sync` follows it and checks arrivals, and `payouts` pays.
"""
