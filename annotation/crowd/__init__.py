"""The people behind the labels: their ids, the platform that sent them, their exclusion and their pay."""
