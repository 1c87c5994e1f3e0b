"""matplotlib's backend in a cell, where `plt.show()` puts the open figures in the output."""

import io
from base64 import b64encode
from contextlib import suppress

from sitekit.runner.outputs import Picture
from sitekit.runner.transcript import Transcript

with suppress(ModuleNotFoundError):  # the build imports every module, and has no matplotlib
    from matplotlib.backends.backend_agg import FigureCanvasAgg as FigureCanvas

__all__ = ["FigureCanvas", "show"]


def show(*_: object, **__: object) -> None:
    from matplotlib import pyplot  # which imports this module

    for number in pyplot.get_fignums():
        figure, png = pyplot.figure(number), io.BytesIO()
        pyplot.close(figure)
        figure.savefig(png, format="png", bbox_inches="tight")
        if Transcript.current:
            Transcript.current.show(Picture(b64encode(png.getvalue()).decode()))
