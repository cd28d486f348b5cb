from django import forms

from evaluation.exchange import imports
from simulation import names
from simulation.errors import InputError
from simulation.models import Dataset

_FORMATS = "CSV, TSV, JSON, JSON Lines or xlsx. You see how it is read before anything is stored."


class UploadForm(forms.Form):
    kind = forms.ChoiceField(
        label="The file holds",
        choices=[(kind, kind.capitalize()) for kind in imports.KINDS],
        widget=forms.RadioSelect,
        initial="labels",
    )
    file = forms.FileField(help_text=_FORMATS)


class NewDatasetForm(forms.Form):
    name = forms.CharField(label="Name of the dataset", max_length=names.MAX_LENGTH)
    file = forms.FileField(label="File of items", help_text=_FORMATS)

    def clean_name(self) -> str:
        try:
            name = names.check(self.cleaned_data["name"], "dataset")
        except InputError as error:
            raise forms.ValidationError(str(error)) from None
        if Dataset.objects.filter(name=name).exists():
            raise forms.ValidationError(
                f"'{name}' exists. Add to it from its own page, or choose another name."
            )
        return name
