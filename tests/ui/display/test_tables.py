from fractions import Fraction
from math import nan

from streamlit.testing.v1 import AppTest

from ui.display.formats import percent
from ui.display.tables import InUnit, to_csv


def lines(columns, rows):
    return to_csv(columns, rows).decode("utf-8-sig").splitlines()


def test_formulas_stay_text_in_downloads():
    written = lines({"=name": str, "value": str}, [("@SUM(A1)", -0.5), ("AKs", 1 / 3)])
    assert written == ["'=name,value", "'@SUM(A1),-0.5", f"AKs,{1 / 3}"]


def test_a_download_has_units_whole_counts_and_empty_cells():
    rows = [("a, b", 3, Fraction(1, 4)), ("c", None, nan)]
    written = lines({"Name": str, "Count": str, "Chance": percent}, rows)
    assert written == ["Name,Count,Chance (1 = 100%)", '"a, b",3,0.25', "c,,"]


def test_a_unit_is_named_whatever_the_page_writes():
    columns = {"Won": InUnit("{:,.0f}".format, "tournament chips"), "Missed": lambda _: "<1"}
    assert lines(columns, [(1500, 2)]) == ["Won (tournament chips),Missed", "1500,2"]


def test_a_folded_table_reads_its_rows_only_when_it_is_open():
    def page():
        import streamlit as st

        from ui.display.tables import folded_table

        def rows():
            st.session_state["read"] = True
            yield "<b>", None

        folded_table("trial", {"Name": str, "Count": str}, rows())

    app = AppTest.from_function(page).run()
    assert not app.exception
    assert "read" not in app.session_state
    app.session_state["table-trial"] = True
    [drawn] = app.run().get("html")
    assert '<th scope="row">&lt;b&gt;</th><td></td>' in drawn.proto.body
