"""The "Your own data" page without a browser."""

import html
import json
import re

from bs4 import BeautifulSoup

from sitekit.runner.own_data import source
from sitekit.runner.session import Session

LINE = "a,b\n0,1\n1,3\n2,4\n3,4\n"  # the best line is 1.5 + x
WHEEL = "https://example.org/linreg.whl"


class Reader:
    """Makes the requests that the page makes."""

    def __init__(self):
        self.session = Session(lambda *_: None)
        self.language, self.visit, self.source = "en", 1, {"sample": "ice_cream"}

    def ask(self, call, **request):
        page = {"call": call, "language": self.language, "visit": self.visit}
        return json.loads(self.session.answer(json.dumps(page | request)))

    def bring(self, content, file="data.csv", **form):
        source.ATTACHMENT.write_bytes(content.encode() if isinstance(content, str) else content)
        self.source = {"file": file}
        return self.set(**form)

    def press(self, view, label):
        """Send the view's fields, with what one of its buttons sets."""
        fields = {field["name"]: field.get("value", "") for field in view.select("input[name]")}
        fields |= {s["name"]: s.select_one("[selected]")["value"] for s in view("select")}
        return self.set(**fields | json.loads(view.find("button", string=label)["value"]))

    def set(self, **form):
        return BeautifulSoup(self.ask("own_data", form=form, **self.source)["html"], "html.parser")

    def download(self, name, **form):
        return self.ask("own_data", form=form, download=name, wheel=WHEEL, **self.source)["content"]

    def run(self, code, cell="your_data/any", above=()):
        cells = [{"id": f"above{n}", "code": c, "original": c} for n, c in enumerate(above)]
        answer = self.ask("cell", id=cell, code=code, above=cells)
        error = answer["error"]
        return (
            error["name"] if error else html.unescape(re.sub("<.*?>", "", answer["html"])).strip()
        )
