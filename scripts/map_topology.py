"""Polygons as TopoJSON, with each shared border stored and simplified once.

The `topojson` package takes one tolerance for a whole map. Here a small region keeps more detail than a large one.
"""

from collections import defaultdict
from itertools import groupby, pairwise
from typing import Any

import shapely

Point = tuple[int, int]
Arc = tuple[Point, ...]
Polygons = list[list[list[Point]]]
Columns = dict[str, Any]

# Degrees to a step of the grid that points are rounded to.
STEP = 0.002
# A border may stray by this share of the width of the smaller region beside it, within these bounds in steps.
TOLERANCE = 0.011
FINEST, COARSEST = 1.5, 22
# An island narrower than this many tolerances is left out, unless it is its region's largest.
SMALLEST_ISLAND = 3


def on_grid(ring: shapely.LinearRing) -> list[Point]:
    return [point for point, _ in groupby((round(x / STEP), round(y / STEP)) for x, y in ring.coords)][:-1]


def tolerance_of(shape: shapely.Geometry) -> float:
    return float(min(max(shape.area**0.5 / STEP * TOLERANCE, FINEST), COARSEST))


def kept_polygons(shape: shapely.Geometry) -> Polygons:
    """A region's polygons on the grid. One that is too small for the grid becomes a square of a few steps."""
    parts = sorted(shapely.get_parts(shape), key=lambda part: -part.area)
    least = (SMALLEST_ISLAND * tolerance_of(shape) * STEP) ** 2
    parts = parts[:1] + [part for part in parts[1:] if part.area > least]
    polygons = [[on_grid(ring) for ring in (part.exterior, *part.interiors)] for part in parts]
    polygons = [[ring for ring in rings if len(set(ring)) > 2] for rings in polygons if len(set(rings[0])) > 2]
    return polygons or [[on_grid(shape.centroid.buffer(2 * STEP, cap_style="square").exterior)]]


def junctions_of(rings: list[list[Point]]) -> set[Point]:
    """The points where borders meet or part."""
    beside: dict[Point, set[Point]] = defaultdict(set)
    for ring in rings:
        for one, other in pairwise([*ring, ring[0]]):
            beside[one].add(other)
            beside[other].add(one)
    return {point for point, others in beside.items() if len(others) > 2}


def cut(ring: list[Point], junctions: set[Point]) -> list[Arc]:
    starts = [place for place, point in enumerate(ring) if point in junctions] or [ring.index(min(ring))]
    twice = ring * 2
    return [tuple(twice[start : end + 1]) for start, end in pairwise([*starts, starts[0] + len(ring)])]


def simplified(arc: Arc, tolerance: float) -> list[Point]:
    """It keeps a bend of every arc that has one, so that no ring collapses."""
    line = shapely.LineString(arc)
    tolerance = min(tolerance, line.length / 12)
    return [(int(x), int(y)) for x, y in line.simplify(tolerance).coords]


def topology(name: str, step: float, regions: list[tuple[Columns, Polygons, float]]) -> dict[str, Any]:
    """A TopoJSON document of regions, each with its tolerance. With none, even its rings' first points are kept."""
    junctions = junctions_of([ring for _, polygons, _ in regions for rings in polygons for ring in rings])
    junctions |= {ring[0] for _, polygons, own in regions if not own for rings in polygons for ring in rings}
    numbers: dict[Arc, int] = {}
    tolerances: dict[Arc, float] = {}

    def number(arc: Arc, tolerance: float) -> int:
        stored = arc[::-1] if arc[::-1] in numbers else arc
        tolerances[stored] = min(tolerance, tolerances.get(stored, tolerance))
        found = numbers.setdefault(stored, len(numbers))
        return found if stored == arc else ~found

    geometries = []
    for columns, polygons, own in regions:
        arcs = [[[number(arc, own) for arc in cut(ring, junctions)] for ring in rings] for rings in polygons]
        geometries.append({"type": "MultiPolygon", "arcs": arcs, "properties": columns})
    lines = (simplified(arc, tolerances[arc]) if tolerances[arc] else arc for arc in numbers)
    return {
        "type": "Topology",
        "transform": {"scale": [step, step], "translate": [0, 0]},
        "objects": {name: {"type": "GeometryCollection", "geometries": geometries}},
        "arcs": [[(x - a, y - b) for (a, b), (x, y) in pairwise([(0, 0), *line])] for line in lines],
    }


def simplified_topology(name: str, regions: list[tuple[Columns, Any]]) -> dict[str, Any]:
    """Of regions that are given as shapely geometries in degrees."""
    return topology(name, STEP, [(columns, kept_polygons(shape), tolerance_of(shape)) for columns, shape in regions])


def exact_topology(name: str, step: float, regions: list[tuple[Columns, Any]]) -> dict[str, Any]:
    """Of regions that are given as GeoJSON's coordinates of polygons, all of them whole numbers of steps."""

    def in_steps(polygons: list[list[list[list[float]]]]) -> Polygons:
        return [[[(round(x / step), round(y / step)) for x, y in ring[:-1]] for ring in rings] for rings in polygons]

    return topology(name, step, [(columns, in_steps(polygons), 0) for columns, polygons in regions])
