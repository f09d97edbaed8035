#!/usr/bin/env python3
"""Times every command and scene beside its peers, and prints the tables of docs/performance.md.

Usage: bench.py [peers|commands|growth|scenes|session]...
Needs npm, what scripts/test installs, and `pip install -r scripts/requirements.txt`.
Its maps and outputs stay in target/bench.
"""

import itertools
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent.resolve()
WORK = ROOT / "target" / "bench"
PROGRAMS = {
    "kunitori": [str(ROOT / "target/release/kunitori")],
    "peers.py": [sys.executable, str(ROOT / "benches/peers/peers.py")],
    "mapshaper": [str(WORK / "node_modules/.bin/mapshaper")],
}
# Each map as kunitori is given it, and as a file for the peers.
MAPS = {
    "hokkaido": ("hokkaido", ROOT / "data/maps/hokkaido.shp"),
    "japan": ("japan", WORK / "japan.shp"),
    "100,000": ("100000.shp", WORK / "100000.shp"),
}
SIZES = (1000, 10_000, 100_000)
# Moves every point of a map by itself, so that no two regions share one.
SMUDGE = """
import geopandas, numpy, shapely, sys
map, dice = geopandas.read_file(sys.argv[1]), numpy.random.default_rng(1)
rings = (shapely.get_coordinates(shape)[:-1] for shape in map.geometry)
map.geometry = [shapely.Polygon(ring + dice.normal(0, 0.012 / len(map) ** 0.5, ring.shape)) for ring in rings]
map.to_file(sys.argv[2])
"""


@dataclass
class Cost:
    seconds: float
    megabytes: float
    output: bytes

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s, {self.megabytes:.0f} MB"


def run(command: str, keep_output: bool = True) -> Cost:
    program, *arguments = shlex.split(command)
    # A child's peak memory starts at its parent's, so this script keeps its own small.
    with (WORK / "output" if keep_output else Path(os.devnull)).open("w+b") as output:
        began = time.perf_counter()
        whole = [*PROGRAMS.get(program, [program]), *arguments]
        child = subprocess.Popen(whole, cwd=WORK, stdout=output, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - began
        if status:
            sys.exit(f"failed: {command}")
        output.seek(0)
        return Cost(seconds, usage.ru_maxrss / 1024, output.read())


def middle(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs), b"")


def median(command: str) -> Cost:
    """The middle of up to seven runs, as many as fit in six seconds."""
    costs = [run(command, keep_output=False)]
    while len(costs) < 7 and sum(cost.seconds for cost in costs) < 6:
        costs.append(run(command, keep_output=False))
    return middle(costs)


def table(header: list[str], rows: Iterable[list[object]]) -> None:
    print(f"\n| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def make(name: str, command: str) -> None:
    if not (WORK / name).exists():
        run(command)


def prepare() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    os.environ["KUNITORI_HOME"] = str(WORK / "home")
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    make("node_modules", "npm install --ignore-scripts --prefix . mapshaper")
    make("classic", f"rustc -O '{ROOT}/benches/peers/classic.rs'")
    make("japan.shp", f"mapshaper '{ROOT}/data/maps/japan.zip' -o japan.shp")
    for size in SIZES:
        make(f"{size}.shp", f"peers.py make {size}.shp {size}")
        make(f"{size}-dirty.shp", shlex.join([sys.executable, "-c", SMUDGE, f"{size}.shp", f"{size}-dirty.shp"]))
        for kind in ("geojson", "topojson"):
            make(f"{size}.{kind}", f"mapshaper {size}.shp -o {size}.{kind} format={kind} no-quantization")
    for name, (source, _) in MAPS.items():
        make(f"{name}.graph", shlex.join([sys.executable, __file__, "--graph", source, f"{name}.graph"]))


def write_graph(source: str, path: str) -> None:
    """The map in the form that the plain baseline reads."""
    regions = json.loads(run(f"kunitori inspect {source} --json").output)["regions"]
    places = {region["id"]: place for place, region in enumerate(regions)}
    with (WORK / path).open("w") as out:
        for region in regions:
            neighbours = [places[other] for other in region["neighbours"] + region["sea_links"]]
            print(region["id"], max(region["population"], 1), *neighbours, file=out)


def peers() -> None:
    def row(job: str, ours: str, theirs: str) -> list[object]:
        mine, other = median(f"kunitori {ours}"), median(theirs)
        return [job, mine, other, f"{other.seconds / mine.seconds:.1f}×"]

    files = [
        MAPS["hokkaido"][1],
        MAPS["japan"][1],
        *(WORK / f"100000.{kind}" for kind in ("shp", "geojson", "topojson")),
    ]
    borders = (row(file.name, f"inspect '{file}' --json", f"mapshaper '{file}' -innerlines -info") for file in files)
    table(["Open a map and find its borders", "`inspect --json`", "mapshaper", "Ratio"], borders)
    odds = (
        row(f"{name}, {runs:,} runs", f"odds {source} --rules classic --runs {runs}", f"./classic {name}.graph {runs}")
        for (name, (source, _)), runs in zip(MAPS.items(), [50_000, 4000, 20])
    )
    table(["`classic` campaigns", "`odds`", "Plain Rust", "Ratio"], odds)
    frames = (
        row(
            f"{name}, {count} frames",
            f"render {source} --seed 1 --turns 1..{count} --size 1200x1200 -o ours-{name}/",
            f"peers.py frames '{file}' theirs {count}",
        )
        for (name, (source, file)), count in zip(MAPS.items(), [200, 200, 20])
    )
    table(["PNG frames at 1200×1200", "`render`", "matplotlib", "Ratio"], frames)


def commands() -> None:
    jobs = {
        "`inspect`": "inspect {}",
        "`run --json`": "run {} --seed 1 --json",
        "`odds`, 40 runs": "odds {} --seed 1 --runs 40",
        "`render`, one PNG": "render {} --seed 1 --turn 100 -o a.png",
        "`render`, one SVG": "render {} --seed 1 --turn 100 -o a.svg",
        "`render`, a 10 s GIF": "render {} --seed 1 --duration 10 -o a.gif",
        "`render`, a 10 s MP4": "render {} --seed 1 --duration 10 -o a.mp4",
        "`odds --best 3`, 40 runs": "odds {} --seed 1 --runs 40 --best 3",
        "`run --turns 0 --save`": "run {0} --seed 1 --turns 0 --save {0}.kunitori --force",
        "`step --image`": "step {}.kunitori --image a.png",
    }
    rows = ([job, *(median(f"kunitori {form.format(m)}") for m, _ in MAPS.values())] for job, form in jobs.items())
    table(["Command", *MAPS], rows)
    others = [
        *(f"render {name} -o a.html" for name in ("hokkaido", "japan", "world")),
        *(f"tactics {board} --games 200" for board in ("generated", "generated-fog")),
        *(f"tactics --from {name} --headless" for name in ("hokkaido", "100000.shp")),
    ]
    table(["Command", "Cost"], ([f"`{other}`", median(f"kunitori {other} --seed 1")] for other in others))
    subprocess.run(["cargo", "bench", "--quiet", "--bench", "cpu"], cwd=ROOT, check=True)


def growth() -> None:
    def row(form: str) -> list[object]:
        # The sizes take turns, so that a busy spell on the machine slows them alike.
        rounds = [[run(f"kunitori {form.format(size)}", keep_output=False) for size in SIZES] for _ in range(7)]
        costs = [middle(list(own)) for own in zip(*rounds)]
        growths = (f"{large.seconds / small.seconds:.1f}×" for small, large in itertools.pairwise(costs))
        return [f"`{form.format('N')}`", *costs, ", ".join(growths)]

    forms = [f"inspect {{}}{ending} --json" for ending in (".shp", "-dirty.shp", ".geojson", ".topojson")]
    for rules in ("", " --rules classic"):
        forms += [f"run {{}}.shp --seed 1 --json{rules}", f"odds {{}}.shp --seed 1 --runs 20{rules}"]
    table(["Command", *(f"{size:,}" for size in SIZES), "Growth"], map(row, forms))


def scenes() -> None:
    build = ["cargo", "bench", "--bench", "scenes", "--no-run", "--quiet", "--message-format=json"]
    built = [json.loads(line) for line in subprocess.check_output(build, cwd=ROOT).splitlines()]
    binary = next(item["executable"] for item in built if item.get("target", {}).get("name") == "scenes")

    def measure(scene: str, source: str, size: str) -> tuple[float, list[object]]:
        # A large window draws few frames a second, and a 99th percentile needs some hundreds.
        seconds = 15 if int(size.split("x")[0]) < 1920 else 45
        cost = run(f"xvfb-run -a -s '-screen 0 {size}x24' '{binary}' {scene} {source} {size} {seconds}")
        result = json.loads(cost.output)
        build = " / ".join(f"{time:.1f}" for time in result["build_ms"] if time is not None)
        return result["fps"], [f"{build} ms", f"{result['first_frame_ms']} ms", f"{cost.megabytes:.0f} MB"]

    def row(scene: str, name: str, size: str = "1280x720") -> list[object]:
        empty, _ = measure("empty", "hokkaido", size)
        rate, rest = measure(scene, MAPS[name][0] if name in MAPS else name, size)
        return [f"{scene}, {name}, {size}", f"{rate:.0f}", f"{empty:.0f}", f"{rate / empty:.0%}", *rest]

    sizes = ("640x640", "1920x1080", "3840x2160")
    cases: list[tuple[str, ...]] = [(scene, name) for scene in ("campaign", "midwar") for name in MAPS]
    cases += [("midwar", name, size) for name in ("hokkaido", "japan") for size in sizes]
    cases += [("campaign", "world"), ("battle", "hokkaido"), ("funds", "hokkaido")]
    header = ["Scene", "fps", "Empty window", "Share", "Building, median / 99%", "First frame", "Memory"]
    table(header, (row(*case) for case in cases))


def session() -> None:
    """One window's memory as it plays war after war, with zooms, rewinds and changes of language."""
    shutil.rmtree(WORK / "home", ignore_errors=True)
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        environment = os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        window = subprocess.Popen([*PROGRAMS["kunitori"], "watch"], env=environment, stderr=subprocess.DEVNULL)

        def xdotool(arguments: str) -> None:
            subprocess.run(["xdotool", *arguments.split()], env=environment, check=True)

        def row(wars: int) -> list[object]:
            # N runs on to the report, where Space starts another war.
            while len(list(WORK.glob("home/autosaves/*.kunitori"))) < wars:
                xdotool("key --delay 25 z z Home End l 0" + " n" * 20 + " space")
            status = Path(f"/proc/{window.pid}/status").read_text()
            return [wars, f"{int(status.split('VmRSS:')[1].split()[0]) / 1024:.0f} MB"]

        try:
            xdotool("search --sync --onlyvisible --name ^kunitori$ windowfocus --sync")
            table(["Wars in one window", "Memory"], map(row, (1, 10, 20, 40, 60, 80)))
        finally:
            window.kill()
            server.kill()


def main() -> None:
    parts = {part.__name__: part for part in (peers, commands, growth, scenes, session)}
    if sys.argv[1:2] == ["--graph"]:
        return write_graph(*sys.argv[2:])
    if not set(sys.argv[1:]) <= parts.keys():
        sys.exit(__doc__)
    prepare()
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
