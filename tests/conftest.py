"""What every test shares: repeatable property tests and a home folder of its own."""

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "blockyard",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("blockyard")


@pytest.fixture(scope="session", autouse=True)
def _session_home(tmp_path_factory):
    """Fixtures that outlive one test must not reach the real saves either."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BLOCKYARD_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def blockyard_home(tmp_path_factory, monkeypatch):
    """The empty folder where this test's saves and settings go."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BLOCKYARD_HOME", str(home))
    return home
