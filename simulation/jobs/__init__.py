"""The ledger. The database is the record of work, and Celery carries it out.

One job is one model call. A planner puts jobs on the ledger (`works.start`). Each worker's `sweep` sends a
Celery message for every model with jobs that are due. The message starts a lane (`lanes`), which takes leases
on jobs (`leases`), calls the model and saves the replies (`results`). Saving runs the handler of the job's
kind (`kinds`) in the same transaction, and the handler may add the jobs that come next. `setbacks` decides
what follows a failed call.

An offline model's calls go through `batch_requests` and `batch_results` in place of a lane.
"""
