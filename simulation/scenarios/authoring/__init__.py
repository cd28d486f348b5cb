"""Writing a scenario: drafts by hand (`drafts`) or by a model (`drafting`), and how edits are joined."""
