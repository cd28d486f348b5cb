"""Compares people and models on one dataset.

`ReportFilters` say what is wanted. A `Scope` reads the dataset into arrays and applies them. Each module of
`sections` measures one question as plain data, which is the JSON report, and then presents that data as
panels of a chart and a table. Nothing is on the page that is not in the JSON.
"""
