"""Other players' names, over their heads."""

import pytest

from blockyard.drawing.words.name_tags import MOST_SHOWN
from core.mistakes.values import Point
from core.protocol.pose import Pose
from support.drawn import Drawn
from support.playing import title_path


def others(drawn, *places):
    """Each is named by their number, and stands that far to the right of and ahead of the eye."""
    (x, y, z), figure = drawn.frame.camera.eye, drawn.frame.player.figure or 0
    pose = Pose(1, figure, Point(0, 0, 0), 0, 0, (1, 1, 1), (0, 0), 0, 0, False, False, None, "")
    return [
        pose._replace(feet=Point(x + right, y - 1, z + ahead), tag=(f"<b>{number}", (1, 0, 0, 1)))
        for number, (right, ahead) in enumerate(places)
    ]


def shown(drawn):
    faces = {node["material"][1]: node for node in drawn.nodes.values() if "material" in node}
    return sorted(
        lines[0]
        for texture, lines in drawn.letterings.items()
        if drawn.nodes[faces[texture]["parent"]].get("visible", [True])[0]
    )


@pytest.mark.parametrize("title", ["block_valley", "paper_blocks"])
def test_the_nearest_are_named_until_they_leave(play, title):
    drawn = Drawn(play(title_path(title)))
    camera = drawn.frame.camera._replace(yaw=0, pitch=0)
    poses = others(drawn, *((5 + number / 10, 4) for number in range(30)))
    drawn.draw(poses=poses, camera=camera)
    assert shown(drawn) == sorted(f"<b>{number}" for number in range(MOST_SHOWN))
    drawn.draw(poses=poses[-1:], camera=camera)
    assert shown(drawn) == ["<b>29"]
    drawn.draw(poses=[], camera=camera)
    assert shown(drawn) == []


def test_nobody_is_named_behind_you_or_far_away(play):
    drawn = Drawn(play(title_path("block_valley")))
    camera = drawn.frame.camera._replace(yaw=0, pitch=0)
    drawn.draw(poses=others(drawn, (0, -4), (0, 4), (0, 50)), camera=camera)
    assert shown(drawn) == ["<b>1"]
