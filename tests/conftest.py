import json
from functools import cache

import altair as alt
import pytest
from hypothesis import HealthCheck, settings
from streamlit.components.v2.component_manager import BidiComponentManager
from threadpoolctl import threadpool_limits

from tests.support import ROOT
from ui.display import specs

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def one_blas_thread():
    """As in the app: tests run side by side, and BLAS's threads would spin against each other."""
    with threadpool_limits(1):
        yield


@pytest.fixture(scope="session", autouse=True)
def charts_fit_the_schema():
    """The app leaves Vega-Lite's slow check out, so every chart that a test draws gets it here."""
    draw = specs.st.vega_lite_chart

    @cache
    def check(written):
        alt.LayerChart.validate(json.loads(written))

    def checked(*, spec, **options):
        check(json.dumps({name: spec[name] for name in spec if name not in ("datasets", "params")}))
        json.dumps(spec.get("params"), allow_nan=False)
        return draw(spec=spec, **options)

    specs.skip_schema_checks()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(specs.st, "vega_lite_chart", checked)
        yield


@pytest.fixture(scope="session", autouse=True)
def no_search_for_components():
    """`AppTest` would search every installed package for them, which takes longer than a page."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            BidiComponentManager, "discover_and_register_components", lambda *_, **__: None
        )
        yield


def pytest_collection_modifyitems(items):
    """Mark the engine's tests of every game that has a kernel, and most of the browser's."""
    sources = (ROOT / "engine").glob("*/**/*.py")
    games = {p.relative_to(ROOT).parts[1] for p in sources if b"@kernel" in p.read_bytes()}
    for item in items:
        if any(item.path.is_relative_to(ROOT / "tests" / "engine" / game) for game in games):
            item.add_marker("kernels")
        if item.get_closest_marker("browser") and not item.get_closest_marker("whole_task"):
            item.add_marker("thorough")
