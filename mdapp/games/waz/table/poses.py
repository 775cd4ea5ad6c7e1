"""The Master's poses, and where each puts the parts of the puppet. A point is `x + y * 1j` in the scene."""

import cmath
import math
from typing import NamedTuple, Self

from PySide6.QtGui import QTransform

from mdapp.ui.cast.expression import Mood

NECK, SHOULDER, CLOSED_LID = -114j, 34 - 106j, -73j
KNOB = -24j  # from the middle of the lid
BONE = 40  # the length of the art for each half of an arm
GLOVE_REACH = 12  # from the wrist to the palm
GLOVE_SCALE = 0.88
LID = "waz/lid"
OPEN, FIST, POINTING = "waz/glove_open", "waz/glove_fist", "waz/glove_pointing"


class Arm(NamedTuple):
    """An arm as it is on the right of the screen. The left one is mirrored."""

    elbow: complex
    palm: complex
    glove: str = OPEN

    def towards(self, other: "Arm", t: float) -> "Arm":
        glove = other.glove if t > 0.3 else self.glove
        return Arm(_mix(self.elbow, other.elbow, t), _mix(self.palm, other.palm, t), glove)


ON_THE_LID = Arm(80 - 96j, 42 - 83j)
THROWN_UP = Arm(74 - 124j, 104 - 176j)
JEERING = Arm(80 - 114j, 136 - 122j, POINTING)
PUSHING = Arm(84 - 84j, 118 - 36j)


class Pose(NamedTuple):
    left: Arm = ON_THE_LID
    right: Arm = ON_THE_LID
    lid: complex = CLOSED_LID
    lid_tilt: float = 0  # degrees clockwise
    body: complex = 0  # from where it rests
    head_tilt: float = 0
    width: float = 1  # less while the puppet turns round
    mood: Mood | None = None  # with none, the face is the same as in the player's portrait

    def towards(self, other: "Pose", t: float) -> "Pose":
        """Return the pose that is a share of the way to another. The mood changes at once."""
        if t == 1:
            return other
        return Pose(
            self.left.towards(other.left, t),
            self.right.towards(other.right, t),
            _mix(self.lid, other.lid, t),
            _mix(self.lid_tilt, other.lid_tilt, t).real,
            _mix(self.body, other.body, t),
            _mix(self.head_tilt, other.head_tilt, t).real,
            _mix(self.width, other.width, t).real,
            other.mood,
        )

    def holding_lid(self, at: complex, tilt: float, elbow: complex) -> Self:
        """Return this pose with the left hand on the knob of the lid, which is at a point."""
        knob = at + KNOB * cmath.rect(1, math.radians(tilt))
        return self._replace(left=Arm(elbow, -knob.conjugate(), FIST), lid=at, lid_tilt=tilt)

    def raised_by(self, height: float) -> Self:
        """Return this pose with the whole puppet higher up, apart from the lid."""
        up = -1j * height
        left, right = (Arm(arm.elbow + up, arm.palm + up, arm.glove) for arm in (self.left, self.right))
        return self._replace(left=left, right=right, body=self.body + up)


RESTING = Pose()
SMUG = Pose(right=Arm(76 - 84j, 36 - 112j, FIST), head_tilt=-6, mood=Mood.SMUG)
LIFTING = Pose(right=Arm(78 - 108j, 66 - 76j), body=-4j, head_tilt=4).holding_lid(-132 - 150j, -14, 70 - 140j)
HOLDING_BREATH = Pose(right=Arm(78 - 116j, 104 - 150j), body=-10j, head_tilt=7, mood=Mood.TENSE).holding_lid(
    -138 - 180j, -24, 72 - 158j
)
SLAMMING = Pose(
    Arm(84 - 104j, 42 - 76j), Arm(84 - 104j, 42 - 76j), CLOSED_LID + 7j, body=10j, mood=Mood.TENSE
)
ROARING = Pose(THROWN_UP, THROWN_UP, mood=Mood.DELIGHTED)
SHRUGGING = LIFTING._replace(right=Arm(68 - 90j, 120 - 116j), head_tilt=-9, mood=Mood.WAITING)
PEEKING = LIFTING._replace(right=Arm(76 - 112j, 26 - 80j, FIST), body=6j, head_tilt=-8, mood=Mood.THINKING)
AGHAST = Pose(Arm(84 - 108j, 52 - 152j), Arm(84 - 108j, 52 - 152j), -170 + 96j, -12, mood=Mood.DISMAYED)
HUSHING = Pose(right=Arm(62 - 86j, 24 - 112j, POINTING), head_tilt=-4, mood=Mood.THINKING)


def reaching(side: int, arm: Arm, mood: Mood) -> Pose:
    """Return the pose with an arm stretched out to the left, for a `side` of -1, or to the right."""
    pose = Pose(body=10 * side, head_tilt=6 * side, mood=mood)
    return pose._replace(right=arm) if side > 0 else pose._replace(left=arm)


def neck_transform(pose: Pose, tilt: float = 0) -> QTransform:
    return _placed(NECK + pose.body, tilt) * QTransform.fromScale(pose.width, 1)


def limbs(pose: Pose) -> list[tuple[str, QTransform]]:
    """Return the art of the upper arms, the sleeves, the lid and the gloves, each with its place."""
    left, right = _arm_parts(pose, pose.left, -1), _arm_parts(pose, pose.right, 1)
    upper_arms, sleeves, gloves = zip(left, right, strict=True)
    return [*upper_arms, *sleeves, (LID, _placed(pose.lid, pose.lid_tilt)), *gloves]


def _arm_parts(pose: Pose, arm: Arm, side: int) -> list[tuple[str, QTransform]]:
    shoulder = SHOULDER + complex(side * pose.body.real, pose.body.imag)
    angle, mirror = cmath.phase(arm.palm - arm.elbow), QTransform.fromScale(side * pose.width, 1)
    wrist = arm.palm - cmath.rect(GLOVE_REACH, angle)
    return [
        ("waz/master_arm", _bone(shoulder, arm.elbow) * mirror),
        ("waz/master_sleeve", _bone(arm.elbow, wrist) * mirror),
        (arm.glove, _placed(wrist, math.degrees(angle)).scale(GLOVE_SCALE, GLOVE_SCALE) * mirror),
    ]


def _mix(start: complex, end: complex, t: float) -> complex:
    return start + (end - start) * t


def _placed(at: complex, degrees: float) -> QTransform:
    return QTransform.fromTranslate(at.real, at.imag).rotate(degrees)


def _bone(start: complex, end: complex) -> QTransform:
    """Return what stretches half an arm from one joint to the next."""
    length, angle = cmath.polar(end - start)
    return _placed(start, math.degrees(angle)).scale(max(0.6, length / BONE), 1)
