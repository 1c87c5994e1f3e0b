"""The `work` fence, whose body names one of the tools that browser/work.ts mounts."""

from markdown import Markdown

from sitekit.markdown.fence import fence
from sitekit.runner.markup import tag


@fence
def work(body: str, md: Markdown) -> str:
    return tag("div", data_work=body.strip())
