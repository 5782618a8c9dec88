import pytest

from ginrummy.bots import hank


@pytest.fixture(scope="session", autouse=True)
def compiled():
    hank.compile_now()
