import pytest

from sitekit.runner.own_data import source
from tests.support.own_data import Reader


@pytest.fixture
def reader(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "ATTACHMENT", tmp_path / "attachment")
    return Reader()
