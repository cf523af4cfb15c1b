"""The forms of a teacher's pages."""

from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from games.translation import localize
from lobby.classes import class_list
from lobby.classes.enrolment import find_class
from lobby.classes.models import LONGEST_CLASS_NAME, SchoolClass
from lobby.classes.slips import SlipKey


class SlipKeyForm(forms.Form):
    """Sent by the button that makes passwords."""

    key = forms.RegexField(r"^[0-9a-f]{32}\Z")

    def clean_key(self) -> SlipKey:
        return SlipKey(self.cleaned_data["key"])


class ClassListForm(forms.Form):
    """Once valid, its `cleaned_data` has `names`."""

    name = forms.CharField(
        label=gettext_lazy("Class"),
        max_length=LONGEST_CLASS_NAME,
        help_text=gettext_lazy("Such as 4B. Give the name of one of your classes to add to it."),
    )
    text = forms.CharField(
        label=gettext_lazy("Pupils, one on each line"),
        required=False,
        strip=False,
        max_length=class_list.MOST_BYTES,
        help_text=gettext_lazy("You can paste columns straight from a spreadsheet."),
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
    )
    file = forms.FileField(
        label=gettext_lazy("Or a CSV file, in place of the names above"),
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,text/csv,text/plain"}),
    )
    order = forms.ChoiceField(
        label=gettext_lazy("Order of names"),
        choices=[("", gettext_lazy("First name first")), ("last", gettext_lazy("Last name first"))],
        required=False,
        help_text=gettext_lazy("A header row that names the columns overrules this."),
    )

    def clean(self) -> None:
        given: dict[str, Any] = self.cleaned_data
        if self.errors.keys() & {"text", "file"}:
            return
        at_fault = "file"
        try:
            if given["file"]:
                given["text"] = class_list.decode(given["file"].read(class_list.MOST_BYTES + 1))
                # A browser forgets the file, so the form shows its text, ready to be corrected.
                self.data = {**dict(self.data.items()), "text": given["text"]}
            at_fault = "text"
            given["names"] = class_list.read_names(given["text"], bool(given.get("order")))
        except class_list.ListError as error:
            self.add_error(at_fault, "\n".join(map(localize, error.problems)))


class RenameForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = SchoolClass
        fields = ("name",)
        labels = {"name": gettext_lazy("Class")}

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if find_class(self.instance.teacher, name).pk not in (None, self.instance.pk):
            raise forms.ValidationError(gettext("Another class has that name."))
        return name
