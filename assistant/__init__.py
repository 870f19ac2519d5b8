"""Clausewise: contract review on your own machine."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

# These libraries read their switch once, when they are imported.
os.environ.update(
    HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1", GRADIO_ANALYTICS_ENABLED="False"
)

if TYPE_CHECKING:
    from assistant.assistant import Assistant
    from assistant.contract.contract import Contract
    from assistant.contract.reading import read_contract
    from assistant.core.errors import ClausewiseError
    from assistant.core.settings import Settings
    from assistant.extraction.user_types import ClauseType
    from assistant.reports.files import write_report

__all__ = [
    "Assistant",
    "ClauseType",
    "ClausewiseError",
    "Contract",
    "Settings",
    "read_contract",
    "write_report",
]

_HOMES = {
    "Assistant": "assistant.assistant",
    "ClauseType": "assistant.extraction.user_types",
    "ClausewiseError": "assistant.core.errors",
    "Contract": "assistant.contract.contract",
    "Settings": "assistant.core.settings",
    "read_contract": "assistant.contract.reading",
    "write_report": "assistant.reports.files",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
