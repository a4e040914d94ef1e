"""One box that takes anything, and opens the page that answers it."""

import streamlit as st

from ..shell.catalogue import PAGES

_KEPT, _BOX = "home.pasted", "home-pasted"
_HINT = "A hand history, a deck list, a range, AhKh vs QQ, 4d6kh3, a rack or a tennis score"


def draw() -> None:
    """The box. Text that can be read in only one way goes straight to its page."""
    st.session_state.setdefault(_BOX, st.session_state.get(_KEPT, ""))
    with st.container(key="prose"):
        with st.form("paste", border=False):
            text = st.text_area("Paste anything", key=_BOX, placeholder=_HINT, height=80)
            asked = st.form_submit_button("Find the odds", type="primary")
        st.session_state[_KEPT] = text  # A widget forgets its text once the visitor leaves.
        if text.strip():
            _offer(text, asked)


def _offer(text: str, asked: bool) -> None:
    # Here, so that the first showing of this page does not wait for the engine.
    from ..games.poker.uploads import hand_over
    from .recognising import readings

    found = readings(text)
    if not found:
        st.warning(
            "Oddsmith could not tell what that is. Choose its game below and paste it there: each "
            "page says exactly what it cannot read."
        )
    elif len(found) > 1:
        st.write("That could be several things. Which do you want?")
    with st.container(horizontal=True):
        for label, page, query in found:
            if st.button(label, icon=PAGES[page].icon) or (asked and len(found) == 1):
                if page == "hand_review":
                    hand_over(text)  # Screen names are never put in an address.
                    st.session_state[_KEPT] = ""  # The hands now have one home, to be forgotten in.
                st.switch_page(PAGES[page].script, query_params=query)
