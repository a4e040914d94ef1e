"""The app as a server that warms up before it takes visitors, and receives uploads within a budget.

`make run` and the `oddsmith` command start this file with `streamlit run`.
"""

from functools import partial
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware

from ui.games.warming import small_questions
from ui.runtime.start_up import warmed_up
from ui.runtime.uploads import WithinTheBudget

app = st.App(
    Path(__file__).with_name("Home.py"),
    lifespan=partial(warmed_up, small_questions),
    middleware=[Middleware(WithinTheBudget)],
)
