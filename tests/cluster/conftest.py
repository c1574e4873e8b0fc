import pytest


@pytest.fixture
async def database_url(postgres):
    return await postgres.new_database()


@pytest.fixture
def make_node(make_server, database_url):
    def make(*options, **more):
        return make_server("--database", database_url, "--rate-limit", 0, *options, **more)

    return make


@pytest.fixture
def nodes(make_node):
    """Two nodes, started together on an empty database."""
    nodes = [make_node(), make_node()]
    for node in nodes:
        node.launch()
    return [node.wait_until_started() for node in nodes]
