"""The settings that are numbers: the range of each, and where it starts."""

from typing import NamedTuple


class Scale(NamedTuple):
    least: float
    most: float
    step: float
    usual: float


SCALES = {
    "sensitivity": Scale(0.2, 3.0, step=0.1, usual=1.0),
    "field_of_view": Scale(50, 98, step=4, usual=66),  # This is in degrees, from top to bottom.
    "zoom": Scale(1, 4, step=0.25, usual=1.0),
}
