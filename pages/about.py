"""What Oddsmith is for, what it does with input, and whom it owes."""

import streamlit as st

from ui.assets import asset
from ui.shell.page import link_to, open_page, prose

open_page("about")
with prose():
    st.markdown(asset("about.md"), anchors=False)
    link_to("methodology", "See how each game is worked out")
