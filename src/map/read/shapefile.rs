//! A shapefile as a whole: its shapes, its table and what its sidecars say about them.

use super::layer::Layer;
use super::{Files, dbf, shp};
use crate::map::units::Units;
use crate::map::{Fault, FileNote, Progress};
use crate::storage::text::{self, Encoding};

pub fn read(files: &Files, name: &str, encoding: Option<Encoding>, progress: &Progress) -> Result<Layer, Fault> {
    let sidecar = |kind| files.beside(name, kind).map(|name| files.read(name)).transpose();
    let sidecar_text = |kind| Ok::<_, Fault>(sidecar(kind)?.map(|bytes| text::decode(&bytes, None).0.into_owned()));

    let read_shapes = || shp::read(&mut *files.stream(name)?, sidecar("shx")?.as_deref(), progress);
    let read_table = || {
        let cpg = sidecar_text("cpg")?.and_then(|label| text::encoding(&label));
        dbf::read(&files.read(files.required(name, "dbf")?)?, encoding, cpg).map(|dbf| (dbf, cpg))
    };
    let (shapes, dbf) = rayon::join(read_shapes, read_table);
    let mut shapes = shapes?;
    if shapes.iter().all(Vec::is_empty) {
        return Err(Fault::NoPolygons { records: shapes.len() });
    }
    let (dbf, cpg) = dbf?;
    if dbf.deleted.len() != shapes.len() {
        return Err(Fault::CountsDiffer { shapes: shapes.len(), rows: dbf.deleted.len() });
    }
    let mut deleted = dbf.deleted.iter();
    shapes.retain(|_| deleted.next() == Some(&false));

    let units = sidecar_text("prj")?.map(|prj| Units::from_wkt(&prj)).unwrap_or_default();
    let mut layer = Layer::new("Shapefile", dbf.encoding, (dbf.table, shapes), units);
    if let Some(said) = cpg.filter(|&said| encoding.is_none() && said != dbf.encoding) {
        layer.note(FileNote::FalseCpg { said: said.name(), found: dbf.encoding.name() });
    }
    Ok(layer)
}
