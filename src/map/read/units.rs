//! What a file says its coordinates are.

/// What a file says its coordinates are. Coordinates that cannot be degrees overrule it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Units {
    /// Nothing, or degrees.
    Unstated,
    /// Nothing, in a format that is often made for a screen.
    MaybePixels,
    /// A plane, with this many metres to the unit.
    Plane(f64),
    /// The Mercator of web maps, which swells the north.
    WebMercator,
}

impl Units {
    /// From the well-known text in a `.prj`.
    pub fn from_prj(prj: &str) -> Self {
        let prj = prj.to_ascii_uppercase();
        if !prj.contains("PROJCS") && !prj.contains("PROJCRS") {
            Self::Unstated
        } else if ["AUXILIARY_SPHERE", "PSEUDO-MERCATOR", "PSEUDO_MERCATOR"].iter().any(|name| prj.contains(name)) {
            Self::WebMercator
        } else {
            let unit = prj.rsplit_once("UNIT[").and_then(|(_, unit)| unit.split([',', ']']).nth(1));
            let metres = unit.and_then(|metres| metres.trim().parse().ok());
            Self::Plane(metres.filter(|metres| (1e-3..=1e4).contains(metres)).unwrap_or(1.0))
        }
    }

    /// From the `crs` member of older GeoJSON.
    pub fn from_crs(crs: &str) -> Self {
        if crs.contains(":3857") || crs.contains(":900913") { Self::WebMercator } else { Self::Unstated }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_projected_system_gives_its_last_unit() {
        let feet = r#"PROJCS["x",GEOGCS["y",UNIT["Degree",0.01745]],UNIT["Foot",0.3048]]"#;
        assert_eq!(Units::from_prj(feet), Units::Plane(0.3048));
        assert_eq!(Units::from_prj(r#"GEOGCS["y",UNIT["Degree",0.01745]]"#), Units::Unstated);
        assert_eq!(Units::from_prj("PROJCS[Mercator_Auxiliary_Sphere]"), Units::WebMercator);
    }
}
