"""The "Your own data" page without a browser."""

import html
import json
import re

from bs4 import BeautifulSoup

from sitekit.runner.own_data import source
from sitekit.runner.session import Session

LINE = "a,b\n0,1\n1,3\n2,4\n3,4\n"  # the best line is 1.5 + x


class Reader:
    """Makes the requests that the page makes."""

    def __init__(self):
        self.session = Session(lambda *_: None)
        self.language, self.visit, self.source = "en", 1, {"sample": "ice_cream"}

    def ask(self, call, **request):
        page = {"call": call, "language": self.language, "visit": self.visit}
        return json.loads(self.session.answer(json.dumps(page | request)))

    def bring(self, content, file="data.csv"):
        source.ATTACHMENT.write_bytes(content.encode() if isinstance(content, str) else content)
        self.source = {"file": file}
        return self.set()

    def set(self, **form):
        return BeautifulSoup(self.ask("own_data", form=form, **self.source)["html"], "html.parser")

    def download(self, name, **form):
        return self.ask("own_data", form=form, download=name, **self.source)["content"]

    def run(self, code, cell="your_data/any", above=()):
        cells = [{"id": f"above{n}", "code": c, "original": c} for n, c in enumerate(above)]
        answer = self.ask("cell", id=cell, code=code, above=cells)
        error = answer["error"]
        return (
            error["name"] if error else html.unescape(re.sub("<.*?>", "", answer["html"])).strip()
        )
