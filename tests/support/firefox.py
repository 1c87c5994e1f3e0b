"""A Firefox that can look up no host, so that it reaches only this machine."""

import os
import shutil


def find():
    names = ("firefox-esr", "firefox")
    return os.environ.get("FIREFOX") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    """The system's own over WebDriver BiDi, or else the one that Playwright installed."""
    return playwright.firefox.launch(
        channel=find() and "moz-firefox",
        executable_path=find(),
        firefox_user_prefs={"network.dns.disabled": True, "network.trr.mode": 5},
    )
