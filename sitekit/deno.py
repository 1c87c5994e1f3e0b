"""Runs the JavaScript tools, on the Deno that pip installed."""

import atexit
import json
import os
import subprocess
import threading
from functools import cache
from pathlib import Path
from typing import Any

from deno import find_deno_bin

from sitekit.paths import ROOT

_ENVIRONMENT = {**os.environ, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
_PATIENCE_SECONDS = 180


class DenoError(Exception):
    """A JavaScript tool refused its input."""


def run(*arguments: str | Path) -> None:
    """Run one Deno command in the checkout."""
    command = [find_deno_bin(), *arguments]
    done = subprocess.run(
        command, cwd=ROOT, env=_ENVIRONMENT, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise DenoError(done.stderr)


@cache
def install() -> None:
    """Put the locked npm packages in node_modules."""
    run("install", "--frozen")


class Service:
    """A script that calls `serve` from tools/serve.ts, kept running between requests."""

    def __init__(self, script: Path, *arguments: str | Path) -> None:
        install()
        self._process = subprocess.Popen(
            [find_deno_bin(), "run", "--allow-read", "--allow-env", script, *arguments],
            cwd=ROOT,
            env=_ENVIRONMENT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        atexit.register(self.close)

    def ask(self, request: object) -> Any:
        """Send one JSON value and wait for the answer."""
        assert self._process.stdin and self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        watchdog = threading.Timer(_PATIENCE_SECONDS, self._process.kill)
        watchdog.start()
        try:
            line = self._process.stdout.readline()
        finally:
            watchdog.cancel()
        if not line:
            raise DenoError(f"Deno ended, or gave no answer in {_PATIENCE_SECONDS} s")
        reply = json.loads(line)
        if "error" in reply:
            raise DenoError(reply["error"])
        return reply.get("answer")

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
        atexit.unregister(self.close)
