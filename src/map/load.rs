//! From a name or a path to a [`Map`], stage by stage.

use std::path::Path;

use super::attributes::{Levels, RegionRecords};
use super::geometry::{self, Land};
use super::read::{self, Files, Layer};
use super::{Bundled, Fault, Map, MapError, MapOptions, Note, Progress, Region, Report, Stage};
use crate::language::{Name, plain};
use crate::storage::extension;

/// Reads the map that `source` names: a bundled one, or else a file or a folder.
pub fn load(source: impl AsRef<Path>, options: &MapOptions, progress: &Progress) -> Result<(Map, Report), MapError> {
    let path = source.as_ref();
    let file = path.display().to_string();
    let loaded = match Bundled::find(&file) {
        Some(bundled) => load_bundled(&bundled, options, progress),
        None if path.exists() => load_path(path, options, progress),
        None => Err(Fault::NotFound {
            typed: file.clone(),
            bundled: Bundled::all().into_iter().map(|map| map.key).collect(),
        }),
    };
    loaded.map_err(|fault| MapError { file, fault })
}

fn load_bundled(bundled: &Bundled, options: &MapOptions, progress: &Progress) -> Result<(Map, Report), Fault> {
    let mut options = options.clone();
    options.filters.extend(bundled.filter.clone());
    let layer = read::layer(bundled.files(), &options, progress)?;
    if let Some([id, name]) = bundled.merge_on {
        options.id_column.get_or_insert(id.into());
        options.name_column.get_or_insert(name.into());
    }
    let (mut map, report) = build(layer, &options, progress)?;
    map.move_to_insets(bundled.insets);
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
    let (map, report) = build(read::layer(Files::open(path)?, options, progress)?, options, progress)?;
    let unpacked = if extension(path) == "gz" { path.with_extension("") } else { path.into() };
    let title = Name::new(plain(&unpacked.file_stem().unwrap_or_default().to_string_lossy()));
    Ok((Map { title, ..map }, report))
}

pub(super) fn build(layer: Layer, options: &MapOptions, progress: &Progress) -> Result<(Map, Report), Fault> {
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
        || land.project(&unclaimed),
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
    let map = Map {
        title: Name::default(),
        credit: None,
        music: None,
        regions: regions.collect(),
        groupings,
        neighbours: neighbours.into(),
        sea_links,
        rings,
        unclaimed,
        frame,
        realms: Vec::new(),
        georeference,
    };
    Ok((map, report))
}
