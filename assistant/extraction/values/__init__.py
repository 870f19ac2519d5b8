"""The party, date, period, sum or place that a clause states, in one standard form.

A wrong value is worse than none, so a clause that can be read in two ways has no value.
"""

from assistant.extraction.values.reader import DATE_TYPES, ContractValues

__all__ = ["DATE_TYPES", "ContractValues"]
