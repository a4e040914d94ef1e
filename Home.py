"""The script that runs for every visit, and sends it to its page. `app.py` is the server."""

from ui.games.warming import small_questions
from ui.home import landing
from ui.runtime.start_up import explained_wait, start_up
from ui.runtime.streamlit_internals import is_served
from ui.shell.navigation import route

if is_served():  # A host such as Community Cloud starts this file itself, without `app.py`.
    start_up(small_questions)
page = route()
with explained_wait():
    page.run()
if not page.url_path:
    landing.draw()
