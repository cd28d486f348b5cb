from typing import Any

from django import forms


class BudgetField(forms.DecimalField):
    def __init__(self, **options: Any) -> None:
        defaults: dict[str, Any] = {
            "label": "Budget in US dollars",
            "help_text": "The work pauses when it has spent this much in all. Empty means no limit.",
            "required": False,
        }
        super().__init__(min_value=0, max_value=999_999, decimal_places=4, **defaults | options)


class BudgetForm(forms.Form):
    budget = BudgetField()
