//! From a name or a path to a [`Map`], stage by stage.

use std::path::Path;

use super::attributes::{Levels, RegionRecords};
use super::geometry::{self, Land};
use super::read::{self, Files, Layer};
use super::{Bundled, Fault, Map, MapError, MapOptions, Note, PopulationNote, Progress, Region, Report, Stage};
use crate::language::{Name, plain};
use crate::storage::extension;

/// Reads the map that `source` names: a bundled one, or else a file or a folder.
pub fn load(source: impl AsRef<Path>, options: &MapOptions, progress: &Progress) -> Result<(Map, Report), MapError> {
    let path = source.as_ref();
    let file = path.display().to_string();
    let loaded = match Bundled::find(&file) {
        Some(bundled) => load_bundled(bundled, options, progress),
        None if path.exists() => load_path(path, options, progress),
        None => Err(Fault::NotFound {
            typed: file.clone(),
            bundled: Bundled::all().into_iter().chain(Bundled::countries()).map(|map| map.key).collect(),
        }),
    };
    loaded.map_err(|fault| MapError { file, fault })
}

fn load_bundled(bundled: Bundled, options: &MapOptions, progress: &Progress) -> Result<(Map, Report), Fault> {
    let is_whole = options.filters.is_empty();
    let (bundled, options) = bundled.with_options(options.clone());
    let layer = read::layer(bundled.files(), &options, progress)?;
    let (mut map, mut report) = build(layer, &options, Some(&bundled), progress)?;
    if bundled.has_estimates() && options.population.is_none() {
        report.notes.push(Note::Population(PopulationNote::Estimated));
    }
    map.move_to_insets(bundled.insets);
    if let Some(code) = bundled.partly_shown.filter(|_| is_whole) {
        map.crop_frame(code);
    }
    Ok((
        Map {
            title: bundled.title.clone(),
            credit: Some(bundled.credit()),
            music: Some(bundled.music().into()),
            ..map
        },
        report,
    ))
}

fn load_path(path: &Path, options: &MapOptions, progress: &Progress) -> Result<(Map, Report), Fault> {
    let (map, report) = build(read::layer(Files::open(path)?, options, progress)?, options, None, progress)?;
    let unpacked = if extension(path) == "gz" { path.with_extension("") } else { path.into() };
    let title = Name::new(plain(&unpacked.file_stem().unwrap_or_default().to_string_lossy()));
    Ok((Map { title, ..map }, report))
}

pub(super) fn build(
    layer: Layer,
    options: &MapOptions,
    bundled: Option<&Bundled>,
    progress: &Progress,
) -> Result<(Map, Report), Fault> {
    let Layer { mut table, mut shapes, units, mut report } = layer;

    progress.enter(Stage::Regions)?;
    let levels = Levels::find(&mut table, &shapes);
    let mut records = RegionRecords::new(&table, &shapes, levels.as_ref(), options, &mut report)?;
    let rows = records.rows_by_region().chain([records.unclaimed()]);
    let parts = rows.map(|rows| rows.iter().map(|&row| std::mem::take(&mut shapes[row])).collect());
    let mut land = Land::new(parts.collect(), units, options.flip_y, &mut report);
    let unclaimed = land.remove_last_region();

    progress.enter(Stage::Borders)?;
    let covered = land.find_borders(progress, &mut report)?;
    if !covered.is_empty() {
        report.notes.push(Note::Covered(records.remove(&covered)));
    }

    progress.enter(Stage::Islands)?;
    let in_japan = land.is_in_japan();
    let (projected, (entries, groupings)) = rayon::join(
        || land.project(&unclaimed, bundled.map_or_default(|bundled| bundled.drawing)),
        || (records.entries(options, in_japan, &mut report), records.groupings()),
    );
    let geometry::Projected {
        sizes,
        neighbours,
        sea_links,
        rings,
        unclaimed,
        frame,
        georeference,
        projection,
        is_sea_shortened,
    } = projected;
    report.projection = projection;
    report.notes.extend(is_sea_shortened.then_some(Note::IslandsDrawnCloser));
    let regions = entries?.into_iter().zip(sizes).map(|(entry, size)| Region {
        id: entry.id,
        name: entry.name,
        population: entry.population,
        area_km2: size.area_km2,
        drawn_area: size.drawn_area,
        centre: size.centre,
    });
    let regions: Vec<Region> = regions.collect();
    let usual_column = bundled.and_then(|bundled| bundled.realm_column);
    let realms = match &options.realm_column {
        Some(typed) => records.realms(typed, &regions)?,
        None => usual_column.and_then(|column| records.realms(column, &regions).ok()).unwrap_or_default(),
    };
    let realm_column = options.realm_column.as_deref().or(usual_column).filter(|_| !realms.is_empty());
    report.realm_column = realm_column.map(String::from);
    let mut map = Map {
        title: Name::default(),
        credit: None,
        music: None,
        regions,
        groupings,
        neighbours: neighbours.into(),
        sea_links,
        rings,
        unclaimed,
        frame,
        realms,
        georeference,
    };
    map.recognise_countries();
    Ok((map, report))
}
