"""How each game's numbers are obtained."""

import streamlit as st

from ui.inputs import controls
from ui.inputs.link_fields import Choice
from ui.inputs.links import Link
from ui.inputs.sharing import share_button
from ui.inputs.store import Inputs
from ui.methodology import views
from ui.methodology.methods_by_game import ACCOUNTS
from ui.shell.page import open_page, prose

heading = open_page("methodology")
link = Link("methodology", Inputs({"view": Choice(tuple(ACCOUNTS))}))
with prose():
    st.markdown(
        "Every figure carries one of four labels. **Exact** means that every case was counted. "
        "**Simulated** comes with a standard error, and about 19 runs in 20 land within two such "
        "errors of the truth. **Approximate** is calculated with no luck in it, but with a "
        "shortcut. An **Estimate** is inferred from a sample of hands."
    )
    controls.view_switch(link, {game: account.title for game, account in ACCOUNTS.items()})
    views.draw(link, ACCOUNTS[link["view"]])
share_button(heading, link)
