"""What a page shows when there is no answer."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from engine import DataError, InputError

from ..display.formats import literal
from ..runtime.admission import BusyError
from .links import Link

REFUSALS = InputError, BusyError, DataError
"""Every way in which a question can go unanswered without a fault in the code."""


class NoQuestionError(Exception):
    """A form's inputs ask nothing yet. The message, which is Markdown, says what to do next."""


@contextmanager
def explained_errors(link: Link, *usually: str) -> Iterator[None]:
    """Show a refusal by its input, and say so in place of the answer.

    One that names no input on the screen goes by the first of `usually` that is there.
    """
    try:
        yield
    except InputError as error:
        link.messages.refuse(error, usually)
    except NoQuestionError as error:
        st.info(str(error))
    except BusyError as error:
        st.warning(str(error))
        st.button("Try again")
    except DataError as error:
        st.error(literal(str(error)))
