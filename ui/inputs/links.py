"""A page's way to its inputs, for one run of its script."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from ..display.formats import literal
from ..runtime import streamlit_internals
from . import address
from .link_format import Query, encode, unusable
from .messages import Messages
from .store import Inputs, Store
from .visits import visit_number

_STORES = "inputs.stores"


def all_stores() -> dict[str, Store]:
    """The visitor's inputs for each page that they have been on."""
    stores: dict[str, Store] = st.session_state.setdefault(_STORES, {})
    return stores


class ElsewhereError(Exception):
    """The address is a link for the `Destination` given. This page's inputs are as they were."""


class Link:
    """A page's inputs, by name. Make it before any widget, and draw each input with `controls`.

    A visit with no query opens on the visitor's last inputs, or else on the example.
    """

    def __init__(self, page: str, inputs: Inputs) -> None:
        stores = self.stores = all_stores()
        if page not in stores:
            stores[page] = Store(inputs)
        self.page, self.store = page, stores[page]
        self._stand_ins: dict[str, Any] = {}

        visit, query = visit_number(), address.received()
        by_history = streamlit_internals.by_history()
        arrived = self.store.visit != visit
        own = {} if self._is_another_pages(query, stores) else query
        is_new = own and own != self.store.address and own not in self.store.echoes
        if is_new and inputs.elsewhere and (destination := inputs.elsewhere(own)):
            raise ElsewhereError(destination)
        self.store.hear(own, arrived=arrived, by_history=by_history)
        self.store.visit = visit
        if not arrived and query != self.store.address and not self.store.in_place:
            address.send(self.store.address)
        address.keep(page, visit, self.store, by_history=by_history)

        self.messages = Messages(inputs.blamed)
        self._warnings, self._problems = st.empty(), list(self.store.problems)
        self._warn()

    def __getitem__(self, name: str) -> Any:
        return self._stand_ins.get(name, self.store.values[name])

    def __setitem__(self, name: str, value: Any) -> None:
        """Change an input, for an action of the visitor's."""
        self._stand_ins.pop(name, None)
        self.store.edit(name, value)

    def instead(self, name: str, value: Any, why: str) -> None:
        """Show another value for an input that does not fit the others. What was entered is kept.

        If a link has just asked for that input, the page says `why`.
        """
        self._stand_ins[name] = value
        if name in self.store.opened:
            written = "" if value is None else self.store.inputs.fields[name].write(value)
            self._problems.append(unusable(name, self.store.opened[name][-1], why, written))
            self._warn()

    def key(self, name: str) -> str:
        """A key for a widget that no other page has."""
        return f"{self.page}-{name}"

    def query(self, names: Iterable[str]) -> Query:
        """Some of the inputs, for a link to another page that has them too."""
        return encode({name: self.store.inputs.fields[name] for name in names}, self.store.values)

    def url(self, **changes: Any) -> str:
        """The address of the page with these inputs, or with some of them changed."""
        query = encode(self.store.inputs.fields, self.store.values | changes)
        return f"{st.context.url or self.page}?{urlencode(query, doseq=True, safe=',:')}"

    def _is_another_pages(self, query: Query, stores: dict[str, Store]) -> bool:
        """An address sent while the visitor was leaving a page can follow them to the next."""
        fits = query.keys() <= {"v", *self.store.inputs.fields}
        others = (store for store in stores.values() if store is not self.store)
        return not fits and any(query in store.echoes for store in others)

    def _warn(self) -> None:
        if self._problems:
            with self._warnings.container():
                for problem in self._problems:
                    st.warning(literal(problem), icon=":material/link_off:")
