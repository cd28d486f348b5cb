"""Makes datasets: scenarios, interactions and debriefs, through the gateway and the ledger."""
