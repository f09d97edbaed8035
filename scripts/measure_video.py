#!/usr/bin/env python3
"""Measures a video from its pixels and its sound, for docs/performance.md: measure_video.py VIDEO.mp4...

Needs ffmpeg and `pip install -r scripts/requirements.txt`.
"""

import re
import subprocess
import sys
from collections import deque
from collections.abc import Iterator

import numpy
from numpy.typing import NDArray

# Frames are read at this many pixels a side, whatever their shape.
SIDE = 320
FRAMES_A_SECOND = 30
# Frames are planes of green, blue and red.
RED = numpy.array([0x38, 0x3B, 0xE5], numpy.int16).reshape(3, 1, 1)
# A pixel turns red within NEAR of that, and back beyond FAR, so the encoder's noise does neither.
NEAR, FAR = 40, 64
# The sea and the panels are darker than this in every channel, and no realm is.
DARK = 100


def frames(path: str) -> Iterator[NDArray[numpy.int16]]:
    scale = f"fps={FRAMES_A_SECOND},scale={SIDE}:{SIDE}:flags=neighbor"
    command = ["ffmpeg", "-v", "error", "-i", path, "-vf", scale, "-pix_fmt", "gbrp", "-f", "rawvideo", "-"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as decoder:
        assert decoder.stdout
        while data := decoder.stdout.read(SIDE * SIDE * 3):
            yield numpy.frombuffer(data, numpy.uint8).reshape(3, SIDE, SIDE).astype(numpy.int16)


def sound(path: str) -> str:
    command = ["ffmpeg", "-nostats", "-i", path, "-vn", "-af", "ebur128=peak=true", "-f", "null", "-"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loudness, peak = (re.findall(rf"{label}: +(\S+)", log)[-1] for label in ("I", "Peak"))
    return f"{loudness} LUFS, peak {peak} dB"


def measure(path: str) -> str:
    lands, repeats, strobing = [], [], 0.0
    reddenings: deque[NDArray[numpy.bool_]] = deque()
    counts = numpy.zeros((SIDE, SIDE), numpy.uint8)
    before = numpy.zeros((3, SIDE, SIDE), numpy.int16)
    was_red = numpy.zeros((SIDE, SIDE), numpy.bool_)
    for frame in frames(path):
        land = numpy.count_nonzero(frame.max(axis=0) > DARK)
        distance = numpy.abs(frame - RED).max(axis=0)
        is_red = (distance < NEAR) | was_red & (distance < FAR)
        reddenings.append(is_red & ~was_red)
        counts += reddenings[-1]
        if len(reddenings) > FRAMES_A_SECOND:
            counts -= reddenings.popleft()
        strobing = max(strobing, numpy.count_nonzero(counts > 3) / max(land, 1))
        lands.append(land / SIDE**2)
        # The encoder's noise is no change.
        repeats.append(numpy.count_nonzero(numpy.abs(frame - before).max(axis=0) > 12) < 5)
        before, was_red = frame, is_red
    repeated = numpy.mean(repeats[: -3 * FRAMES_A_SECOND])
    length = len(lands) / FRAMES_A_SECOND
    return f"| {path} | {length:.0f} s | {numpy.median(lands):.0%} | {strobing:.1%} | {repeated:.0%} | {sound(path)} |"


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print("| Video | Length | Land, median | Strobing, worst | Repeated frames | Sound |\n|---|--:|--:|--:|--:|--:|")
    for video in sys.argv[1:]:
        print(measure(video), flush=True)
