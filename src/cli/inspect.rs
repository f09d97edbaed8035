//! `inspect`: what was read from a map, and why.

use std::io::{self, Write};
use std::sync::Arc;

use itertools::{Itertools, chain};
use rayon::prelude::*;
use serde::Serialize;

use super::arguments::Inspect;
use super::inspect_realms::{self, RealmsJson};
use super::inspect_save::{self, SaveJson};
use super::{Failure, Invocation, files, terminal};
use crate::campaign::{Setup, Sources};
use crate::export::tables;
use crate::language::{Phrase, grouped, say};
use crate::map::{Map, PopulationSource, Progress, RegionId, Report};

/// How many regions the text lists.
const LISTED: usize = 10;

/// All but the regions.
#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    save: Option<SaveJson<'a>>,
    land_borders: usize,
    sea_links: usize,
    /// How many outlines of unclaimed land there are.
    unclaimed: usize,
    format: &'a str,
    layer: &'a str,
    layers: &'a [String],
    encoding: &'a str,
    projection: &'a str,
    flip_y: bool,
    records: usize,
    columns: &'a [String],
    id_column: Option<&'a str>,
    name_column: Option<&'a str>,
    population_column: Option<&'a str>,
    notes: Vec<String>,
    #[serde(flatten)]
    realms: RealmsJson<'a>,
}

#[derive(Serialize)]
struct RegionJson<'a> {
    id: &'a str,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name_en: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name_ja: Option<&'a str>,
    /// The id of the realm that it starts in.
    realm: &'a str,
    population: Option<u64>,
    area_km2: Option<f64>,
    neighbours: Vec<&'a str>,
    sea_links: Vec<&'a str>,
}

pub fn run(call: &mut Invocation, arguments: &Inspect) -> Result<(), Failure> {
    let Inspect { graph, source } = arguments;
    graph.as_deref().map(|path| call.check_export(path, source)).transpose()?;
    let language = call.language;
    let write_graph = |map: &Map, report: &Report| {
        graph.as_deref().map(|path| tables::write_graph(map, report, path, language)).transpose()
    };
    if source.is_save() {
        let mut game = files::open_save(&source.path())?;
        game.seek(u32::MAX);
        let report = Report { format: "save", ..Report::default() };
        write_graph(&game.setup().map, &report)?;
        let printed = if call.shared.json {
            as_json(call, game.setup(), &report, None, Vec::new(), Some(SaveJson::of(&game)))
        } else {
            inspect_save::as_text(&game, language, &mut call.out)
        };
        printed.and_then(|()| call.out.flush())?;
        call.note_missing_fonts(game.setup());
        return Ok(());
    }
    let scenario = call.scenario(source)?;
    if call.shared.seed.is_some() && scenario.tables.contestants.is_none() {
        return Err(Failure::Usage(say!(language, "cli-unused-by-command", option = "--seed", command = "inspect")));
    }
    let sources = scenario.read(&Progress::default())?;
    let (setup, of_tables) = scenario.setup(&sources)?;
    let (setup, report) = (Arc::new(setup).for_seed(call.seed), &sources.report);
    write_graph(&setup.map, report)?;
    let of_tables = of_tables.iter().map(|note| note.listing(language, usize::MAX));
    let of_map = sources.map_notes().map(|note| note.listing(language, usize::MAX));
    let notes = scenario.notes().map(|note| note.phrase(language)).chain(of_map).chain(of_tables).collect_vec();
    let printed = if call.shared.json {
        as_json(call, &setup, report, Some(&sources), notes.clone(), None)
    } else {
        as_text(call, &setup.map, report)
            .and_then(|()| inspect_realms::as_text(&setup, &sources, call.seed, language, &mut call.out))
    };
    printed.and_then(|()| call.out.flush())?;
    for note in &notes {
        terminal::note(note);
    }
    call.note_missing_fonts(&setup);
    // Freeing a large map piece by piece would take longer than printing it.
    std::mem::forget((setup, sources));
    Ok(())
}

fn as_json(
    call: &mut Invocation,
    setup: &Setup,
    report: &Report,
    sources: Option<&Sources>,
    notes: Vec<String>,
    save: Option<SaveJson>,
) -> io::Result<()> {
    let (map, seed) = (&setup.map, call.seed);
    let id = |region: RegionId| map.region(region).id.as_str();
    let regions = map.ids().collect_vec().into_par_iter().zip(map.regions()).map(|(own, region)| RegionJson {
        id: &region.id,
        name: &region.name.given,
        name_en: region.name.english.as_deref(),
        name_ja: region.name.japanese.as_deref(),
        realm: setup.realm_id(setup.first_owner(own)),
        population: region.population,
        area_km2: region.area_km2.map(|area| (area * 1e4).round() / 1e4),
        neighbours: map.land_neighbours(own).map(id).collect(),
        sea_links: map
            .neighbours(own)
            .iter()
            .copied()
            .filter(|&other| map.sea_link(own, other).is_some())
            .map(id)
            .collect(),
    });
    let head = || {
        serde_json::to_vec(&Json {
            save,
            land_borders: map.land_borders().count(),
            sea_links: map.sea_links().len(),
            unclaimed: map.unclaimed().len(),
            format: report.format,
            layer: &report.layer,
            layers: &report.layers,
            encoding: report.encoding,
            projection: report.projection,
            flip_y: report.flipped,
            records: report.records,
            columns: &report.columns,
            id_column: report.id_column.as_deref(),
            name_column: report.name_column.as_deref(),
            population_column: match &report.population {
                PopulationSource::Column(column) | PopulationSource::Table(column) => Some(column),
                PopulationSource::Equal | PopulationSource::Census => None,
            },
            notes,
            realms: RealmsJson::of(setup, sources, seed),
        })
    };
    // Each core writes a share of the regions, each after a comma.
    let write = |mut bytes: Vec<u8>, region| {
        bytes.push(b',');
        serde_json::to_writer(&mut bytes, &region).map(|()| bytes)
    };
    let (head, shares) = rayon::join(head, || regions.try_fold(Vec::new, write).collect::<Result<Vec<_>, _>>());
    let (head, shares) = (head?, shares?);
    let regions = shares
        .iter()
        .filter(|share| !share.is_empty())
        .enumerate()
        .map(|(place, share)| &share[usize::from(place == 0)..]);
    let mut parts = chain!([&head[..head.len() - 1], br#","regions":["#], regions, [&b"]}\n"[..]]);
    parts.try_for_each(|part| call.out.write_all(part))
}

fn as_text(call: &mut Invocation, map: &Map, report: &Report) -> io::Result<()> {
    let language = call.language;
    let name = |region: RegionId| map.region(region).name.get(language);
    let column = |column: &Option<String>| column.clone().unwrap_or_else(|| say!(language, "none"));
    let links = map.sea_links().iter().map(|link| link.regions.map(name).join("–")).collect_vec();
    let facts = [
        (
            "inspect-format",
            say!(language, "inspect-records", format = report.format, records = grouped(report.records)),
            "--where",
        ),
        (
            "read-layer",
            language.list(&[&report.layer].into_iter().chain(&report.layers).unique().collect_vec(), 6),
            "--layer",
        ),
        ("read-encoding", report.encoding.into(), "--encoding"),
        ("read-id", column(&report.id_column), "--id-column"),
        ("read-name", column(&report.name_column), "--name-column"),
        ("read-population", report.population.phrase(language), "--population-column, --population"),
        ("inspect-projection", report.projection.into(), "--flip-y"),
    ];
    writeln!(call.out, "{}: {}\n", map.title().get(language), map.summary(language))?;
    terminal::table(
        &mut call.out,
        &facts.map(|(key, value, option)| [say!(language, key), value, option.into()]),
        [false; 3],
    )?;
    writeln!(call.out, "\n{}", say!(language, "inspect-columns", columns = language.list(&report.columns, 40)))?;
    if !links.is_empty() {
        writeln!(call.out, "{}", say!(language, "inspect-sea-links", links = language.list(&links, LISTED)))?;
    }

    let header = ["read-id", "read-name", "read-population", "inspect-area", "inspect-neighbours"]
        .map(|key| say!(language, key));
    let rows = map.ids().zip(map.regions()).take(LISTED).map(|(id, region)| {
        let people = region.population.map(grouped);
        let area = region.area_km2.map(|area| format!("{area:.1}"));
        [
            region.id.clone(),
            name(id).into(),
            people.unwrap_or_default(),
            area.unwrap_or_default(),
            language.list(&map.land_neighbours(id).map(name).collect_vec(), 4),
        ]
    });
    writeln!(call.out)?;
    terminal::headed_table(&mut call.out, header, rows, [false, false, true, true, false])?;
    if map.regions().len() > LISTED {
        writeln!(call.out, "{}", say!(language, "inspect-more"))?;
    }
    Ok(())
}
