"""What pandas and NumPy put where a table has no value."""
from collections.abc import Mapping
from typing import Any

import pandas as pd

from ._json import Object


def is_blank(value: object) -> bool:
    """None, NaN, NA, NaT, or empty text."""
    if isinstance(value, int | float):  # Far quicker than asking pandas.
        return value != value
    return not value.strip() if isinstance(value, str) else pd.api.types.is_scalar(value) and bool(pd.isna(value))


def filled_in(record: Mapping[str, Any]) -> Object:
    """Without its blanks. Empty text stays, as a forename may be empty on purpose."""
    return {key: value for key, value in record.items() if isinstance(value, str) or not is_blank(value)}


def person_filled_in(person: Mapping[str, Any]) -> Object:
    """Somebody whose age was left blank may be a child."""
    return filled_in(person) | ({"age": "unknown"} if is_blank(person.get("age", 0)) else {})


def with_rows_filled_in(fields: Object) -> Object:
    """A scenario's lists may be frames, or the records of frames."""
    def rows(name: str, value: object) -> object:
        listed = value.to_dict("records") if isinstance(value, pd.DataFrame) else value
        fill = person_filled_in if name == "people" else filled_in
        return [fill(row) if isinstance(row, Mapping) else row for row in listed] if isinstance(listed, list) else value

    return {name: rows(name, value) for name, value in fields.items()}
