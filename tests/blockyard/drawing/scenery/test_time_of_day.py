"""The look of the hours."""

import numpy as np
import pytest

from blockyard.drawing.scenery.time_of_day import NOON, mood_at
from support.drawn import Drawn
from support.playing import title_path

BOTH_VIEWS = pytest.mark.parametrize("title", ["block_valley", "paper_blocks"])


def test_the_light_changes_smoothly_and_is_warm_at_dusk_and_playable_at_night():
    lights = np.array([mood_at(minute / 60).light for minute in range(24 * 60 + 1)])
    assert np.abs(np.diff(lights, axis=0)).max() < 0.02
    assert lights.min() > 0.3
    for hour in (6, 18):
        red, _, blue, _ = mood_at(hour).haze
        assert red > blue + 0.3
    assert mood_at(12) == NOON and all(mood_at(hour).stars > 0.8 for hour in (19, 0, 24, 5))


@BOTH_VIEWS
def test_noon_is_the_scenes_own_sky_and_night_dims_the_player(play, title):
    drawn = Drawn(play(title_path(title)))
    own = drawn.air
    drawn.draw(40, hour=0)
    assert max(drawn.air[0][:3]) < 0.25
    assert any(red < blue < 0.7 for red, _, blue, _ in drawn.tints())
    drawn.draw(60, hour=12)
    assert drawn.air == own
    assert all(red == blue for red, _, blue, _ in drawn.tints())


@BOTH_VIEWS
def test_passing_time_seldom_builds_a_mesh(play, title):
    drawn = Drawn(play(title_path(title)))

    def frames_with_meshes(start, end):
        drawn.draw(5, hour=start)
        return sum("mesh" in drawn.draw(hour=hour) for hour in np.linspace(start, end, 40).tolist())

    assert frames_with_meshes(20, 23) == frames_with_meshes(13, 16) == 0
    assert 0 < frames_with_meshes(17, 19) <= 10
