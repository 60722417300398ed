import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.blocks.noise import noise
from core.mistakes.errors import Mistake

places = st.floats(-1e5, 1e5)


def test_the_values_are_as_released():
    """A save holds only edits, so different hills would leave old builds in the air."""
    found = [noise(0), noise(10, -7), noise(-300.5, 41, size=5), noise(3, 4, seed=9)]
    assert found == pytest.approx(
        [0.5041682886, -0.7844110775, 0.8584365653, -0.1397151934], abs=1e-9
    )


@given(places, places, st.floats(1, 100), st.integers(0, 5))
def test_it_is_smooth_and_between_minus_one_and_one(x, z, size, seed):
    here = noise(x, z, size=size, seed=seed)
    assert -1 <= here <= 1
    for dx, dz in [(0.1, 0), (0, 0.1)]:
        assert abs(noise(x + dx, z + dz, size=size, seed=seed) - here) <= 0.3 / size + 1e-9


def test_each_seed_has_its_own_hills_and_valleys():
    rows = {tuple(noise(x, seed=seed) for x in range(500)) for seed in range(5)}
    assert len(rows) == 5
    assert all(min(row) < -0.4 and max(row) > 0.4 for row in rows)


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"x": "3"}, "x"),
        ({"z": None}, "z"),
        ({"x": float("nan")}, "x"),
        ({"z": float("inf")}, "z"),
        ({"size": 0}, "size"),
        ({"seed": [1]}, "seed"),
    ],
)
def test_a_bad_value_is_named(settings, named):
    with pytest.raises(Mistake, match=f"The {named} of noise"):
        noise(**{"x": 1, **settings})
