"""The ledger. The database is the record of work, and Celery carries it out.

One job is one model call. A planner adds jobs (`control.start`). A `worker` takes `leases` on those that are
due, calls the model and saves the replies (`results`). Saving runs the job's handler (`registry`)
in the same transaction, and the handler may add the next jobs. `retries` decides what follows a failure.

An offline model's calls go through `batch_files` in place of a worker.
"""
