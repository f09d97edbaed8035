#!/usr/bin/env python3
"""Fuzzes parsers with libFuzzer, under a 2 GB cap: fuzz.py SECONDS [PARSER]...

The parsers are maps (shapefiles and archives), json, kml, svg, wkt, geopackage, flatgeobuf, systems (.prj),
tables, contestants, results, emblems, boards, battles, audience (votes and orders), rules and saves.

Needs `cargo install --locked cargo-fuzz` and `pip install -r scripts/requirements.txt`.
An input that fails is left in target/fuzz/PARSER.
"""

import gzip
import io
import json
import os
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

import openpyxl
import shapefile

ROOT = Path(__file__).parent.parent.resolve()
WORK = ROOT / "target" / "fuzz"
SAMPLES = ROOT / "tests" / "formats"
BOUNDARY = b"<<<>>>"
TOWNS = [("14151", "緑区", "North", 170), ("14152", "中央区", "North", 270), ("14207", "茅ヶ崎市", "South", 240)]
COLUMNS = ["code", "name", "side", "pop"]


def square(place: int) -> list[list[int]]:
    return [[139 + place + x, 35 + y] for x, y in [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]]


def geojson() -> bytes:
    features = [
        {
            "properties": dict(zip(COLUMNS, town, strict=True)),
            "geometry": {"type": "Polygon", "coordinates": [square(place)]},
        }
        for place, town in enumerate(TOWNS)
    ]
    return json.dumps({"features": features}, ensure_ascii=False).encode()


def samples(*patterns: str) -> list[bytes]:
    return [path.read_bytes() for pattern in patterns for path in sorted(SAMPLES.glob(pattern))]


def maps() -> list[bytes]:
    shp, dbf, packed = io.BytesIO(), io.BytesIO(), io.BytesIO()
    with shapefile.Writer(shp=shp, dbf=dbf, encoding="cp932") as out:
        for column in COLUMNS:
            out.field(column, "C", 10)
        for place, town in enumerate(TOWNS):
            out.poly([square(place)])
            out.record(*town)
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("a/b.shp", shp.getvalue())
        archive.writestr("a/b.dbf", dbf.getvalue())
    shapes = [{"type": "Polygon", "arcs": [[arc]], "id": arc} for arc in (0, -2)]
    topology = {"type": "Topology", "arcs": [square(0), square(1)], "objects": {"a": {"geometries": shapes}}}
    pairs = zip([shp.getvalue(), *samples("*/*.shp")], [dbf.getvalue(), *samples("*/*.dbf")], strict=True)
    archives = [packed.getvalue(), *samples("*.zip", "*.kmz", "*.geojson.gz")]
    return [geojson(), json.dumps(topology).encode(), *map(BOUNDARY.join, pairs), *archives]


def tables() -> list[bytes]:
    book, packed = openpyxl.Workbook(), io.BytesIO()
    for row in [COLUMNS, *TOWNS]:
        book.active.append(row)
    book.save(packed)
    text = '人口\n\nコード;名前;人口\n141500;相模原市;"725.493"\n142077;茅ケ崎;242389\n'
    return [packed.getvalue(), text.encode("cp932"), text.replace(";", ",").encode()]


def contestants() -> list[bytes]:
    located = "club,alias,lat,lon,colour,fans,team\nAsh,A,35.5,139°30′E,navy,1.5,N\nBrook,B,35.5,141.5,#c8102e,30,S\n"
    return [text.encode() for text in (located, "名前,本拠地\n青,緑区\n赤,茅ヶ崎市\n", "Ann\nBob\n")]


def results() -> list[bytes]:
    dated = "date,home,away,score,winner\n13/08/11,緑区,中央区,2-1\n20 Aug 2011,中央区,茅ヶ崎市,0-0,中央区\n"
    return [text.encode() for text in (dated, "week,home,away,fthg,ftag\n1,緑区,中央区,0,3\nFinal,緑区,茅ヶ崎市,1,0\n")]


def emblems() -> list[bytes]:
    with zipfile.ZipFile(ROOT / "resources/flags/flags.zip") as flags:
        return [flags.read(f"{code}.svg") for code in ("gb", "jp", "kr", "us")]


def rules() -> list[bytes]:
    teams = b'team-column="side"\n[rules]\nrout=0.5\n[[teams]]\nname="North"\nspares=["South"]\nregions=["14207"]\n'
    return [teams, *(path.read_bytes() for path in ROOT.glob("data/*/*.toml"))]


def streams(name: str) -> Iterator[bytes]:
    """The packed parts of a sample save."""
    save = (ROOT / f"tests/saves/{name}.kunitori").read_bytes()
    while (start := save.find(b"\x1f\x8b\x08")) >= 0:
        stream = zlib.decompressobj(wbits=31)
        yield stream.decompress(save[start:])
        save = stream.unused_data


def saves() -> list[bytes]:
    return [BOUNDARY.join(streams(name)) for name in ("version-1", "long-1", "long-2")]


def battles() -> list[bytes]:
    return list(streams("battle-2"))


def audience() -> list[bytes]:
    page = (ROOT / "docs/audience.md").read_text()
    orders = "緑区: attack 中央区\nturn 2: give 中央区 to 茅ヶ崎市\nrename 緑区 to Green\n"
    return [text.encode() for text in (*page.split("```")[1::2], orders, "ann: 緑区\n@bob: !vote 14152\n")]


def boards() -> list[bytes]:
    return [path.read_bytes() for path in ROOT.glob("data/*/*.txt")]


def main() -> None:
    seeds: dict[str, Callable[[], list[bytes]]] = {
        "json": lambda: samples("**/*json", "*.js"),
        "kml": lambda: samples("*.kml"),
        "svg": lambda: samples("*.svg"),
        "wkt": lambda: samples("*.csv"),
        "geopackage": lambda: [gzip.decompress(packed) for packed in samples("*.gpkg.gz")],
        "flatgeobuf": lambda: samples("*.fgb"),
        "systems": lambda: samples("*/*.prj"),
        **{make.__name__: make for make in (maps, tables, contestants, results, emblems, boards, rules, saves)},
        "battles": battles,
        "audience": audience,
    }
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= seeds.keys():
        sys.exit(__doc__)
    build = ["cargo", "fuzz", "build", "--fuzz-dir=tests/fuzz", "--sanitizer=none", f"--target-dir={WORK}"]
    subprocess.run(build, cwd=ROOT, check=True)
    binary = next(WORK.glob("*/release/parsers"))
    for parser in sys.argv[2:] or seeds:
        corpus = WORK / parser / "corpus"
        corpus.mkdir(parents=True, exist_ok=True)
        (corpus.parent / "towns.json").write_bytes(geojson())
        for part in ("shp", "dbf"):
            (corpus.parent / f"plane.{part}").write_bytes((SAMPLES / "awkward" / f"ny-3395.{part}").read_bytes())
        for number, seed in enumerate(seeds[parser]()):
            (corpus / f"seed-{number}").write_bytes(seed)
        limits = [f"-max_total_time={sys.argv[1]}", "-rss_limit_mb=2048", "-timeout=20"]
        environment = os.environ | {"PARSER": parser, "RAYON_NUM_THREADS": "1"}
        subprocess.run([binary, corpus, *limits], cwd=corpus.parent, env=environment, check=True)


if __name__ == "__main__":
    main()
