"""Keeping the process small and quick to answer."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec

# Libraries import these whenever they are installed, for features that Daybook never uses:
# LangChain's vector store, Telegram Passport, httpx's command line, and a second guesser of
# encodings. Together they take 27 MB.
_OPTIONAL = ("numpy", "cryptography", "httpx._main", "charset_normalizer")
# These import hundreds of their modules as they open, 17 MB in all, and only a few are used.
_CATALOGUES = ("langsmith.types", "openai.types", "openai.types.responses")
_ALLOCATIONS_BETWEEN_COLLECTIONS = 5000  # one turn makes several times Python's usual 700


@contextmanager
def without_optional_libraries() -> Iterator[None]:
    """They look absent to what is imported in here, and can be imported as usual afterwards."""
    hidden = [name for name in _OPTIONAL if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None stops an import
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]


def put_off_catalogues() -> None:
    for name in _CATALOGUES:
        put_off(name)


def put_off(package: str) -> None:
    """Its modules can then be imported singly. Its own code runs once a name is asked of it."""
    spec = _find_without_importing(package)
    if package in sys.modules or spec is None or spec.loader is None:
        return
    module, loader = module_from_spec(spec), spec.loader

    def open_for(name: str) -> object:
        del vars(module)["__getattr__"]
        loader.exec_module(module)
        return getattr(module, name)

    vars(module)["__getattr__"] = open_for
    sys.modules[package] = module


def _find_without_importing(name: str) -> ModuleSpec | None:
    """`importlib.util.find_spec` would import its parents, and they it."""
    if "." not in name:
        return PathFinder.find_spec(name)
    parent = _find_without_importing(name.rpartition(".")[0])
    return PathFinder.find_spec(name, parent.submodule_search_locations) if parent else None


def calm_garbage_collector() -> None:
    """Best done before the large imports, which it makes a quarter faster."""
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)


def settle_garbage_collector() -> None:
    """What was imported lives for ever, so no collection need walk it again."""
    gc.collect()
    gc.freeze()


def favour_the_event_loop() -> None:
    """A turn lets go of the interpreter dozens of times. A busy thread would keep it for 5 ms."""
    sys.setswitchinterval(0.0005)
