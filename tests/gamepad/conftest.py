import pytest

from tests.sofa import Sofa


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640), reduced_motion=True)


@pytest.fixture
def sofa(player):
    return Sofa(player)
