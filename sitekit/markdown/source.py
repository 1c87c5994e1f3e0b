"""The `source` fence: the real code of a function, such as `linreg.cost`, or a file of
docs/cells that is shown and not run, such as `formula/in_scikit_learn`."""

import ast
import inspect
import pkgutil
import textwrap

from markdown import Markdown
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from sitekit import cells
from sitekit.markdown.fence import fence


def source_of(name: str) -> str:
    """The source of the function or class with this dotted name, without its docstring."""
    if "/" in name:
        return cells.source(name)
    code = textwrap.dedent(inspect.getsource(pkgutil.resolve_name(name)))
    definition = ast.parse(code).body[0]
    assert isinstance(definition, ast.FunctionDef | ast.ClassDef)
    lines = code.splitlines()
    if ast.get_docstring(definition):
        docstring = definition.body[0]
        del lines[docstring.lineno - 1 : docstring.end_lineno]
    return "\n".join(lines)


@fence
def source(body: str, md: Markdown) -> str:
    formatter = HtmlFormatter(cssclass="highlight lr-source", wrapcode=True)
    return highlight(source_of(body.strip()), PythonLexer(), formatter)
