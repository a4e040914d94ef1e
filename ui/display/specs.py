"""A chart as its rows and a Vega-Lite specification that does not hold them.

Altair takes longer to write a specification than the engine takes to answer most questions. So the
common charts keep theirs, and are given whatever differs between answers as *parameters*.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import altair as alt
import pandas  # noqa: F401  PyArrow would load it in the middle of a visitor's first chart.
import pyarrow as pa
import streamlit as st

Spec: TypeAlias = dict[str, Any]

SPECS_KEPT = 128  # of each kind of chart

_ROWS = "rows"


class Chart(NamedTuple):
    """What `show` draws."""

    rows: pa.Table
    spec: Spec

    def with_height(self, height: int) -> "Chart":
        """The same chart at another height, in pixels."""
        return Chart(self.rows, self.spec | {"height": height})


def layered(layers: Sequence[alt.Chart], **properties: Any) -> Spec:
    """The specification for some layers that have no data. The tests check it against the schema.

    Give `encode` its channels as `alt.X`, `alt.Text` and the like, since a string is much slower.
    """
    chart = alt.LayerChart(data=alt.NamedData(_ROWS), **properties)
    chart.layer = list(layers)  # The constructor would copy each of them twice.
    spec = chart.to_dict(validate=False)
    spec.pop("config", None)  # It holds only the sizes from Altair's own theme.
    return spec


def given(spec: Spec, height: int, **parameters: object) -> Spec:
    """A copy of a specification, with its height and the values that its expressions name."""
    values = [{"name": name, "value": value} for name, value in parameters.items()]
    return spec | {"height": height, "params": values}


def as_table(rows: Iterable[Mapping[str, object]]) -> pa.Table:
    """Rows in the form that is sent to the browser."""
    return pa.Table.from_struct_array(pa.array(rows))


def show(chart: Chart, description: str) -> None:
    """Draw a chart across its column, with its alt text."""
    spec = chart.spec | {"datasets": {_ROWS: chart.rows}}
    st.vega_lite_chart(spec=spec, width="stretch", alt=description)


def skip_schema_checks() -> None:
    """Stop Altair from checking each piece of a chart as it is made, which is very slow."""
    alt.utils.schemapi.disable_debug_mode()
