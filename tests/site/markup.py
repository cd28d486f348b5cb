"""Reads a page as a browser would, for what could run in it and for what can be sent from it."""

from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Form:
    method: str
    action: str
    # As they would be sent untouched.
    values: dict = field(default_factory=dict)
    # Also those that are not sent until someone ticks or presses them.
    names: set = field(default_factory=set)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.faults, self.forms, self.links = [], [], []
        self._open = None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        inline = [name for name in given if name in ("hostile", "style") or name.startswith(("on", "hx-on"))]
        if inline or tag in ("hostile", "style") or (tag == "script" and "src" not in given):
            self.faults.append(self.get_starttag_text()[:200])
        self.links += [given[name] for name in ("href", "hx-get") if given.get(name)]
        if tag == "form":
            self.forms.append(Form(given.get("method", "get"), given.get("action", "")))
        elif self.forms:
            self._control(tag, given, self.forms[-1])

    def _control(self, tag, given, form):
        name, value = given.get("name"), given.get("value") or ""
        if tag == "option" and ("selected" in given or not form.values.get(self._open)):
            form.values[self._open] = value
        elif name and tag in ("input", "button", "select", "textarea"):
            form.names.add(name)
            self._open = name
            if given.get("type") not in ("checkbox", "file") or "checked" in given:
                form.values.setdefault(name, value or ("simulated" if "required" in given else ""))
            if tag in ("select", "textarea"):
                form.values[name] = ""

    def handle_data(self, data):
        if self.lasttag == "textarea" and self.forms and data.strip():
            self.forms[-1].values[self._open] = self.forms[-1].values.get(self._open) or data.strip()
