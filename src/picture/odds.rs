//! A map shaded by each region's chance of winning.

use glam::{Vec2, vec2};
use itertools::Itertools;

use super::land::{Land, MapShapes, RegionStyle};
use super::space::Space;
use super::{Camera, Layout, MARGIN, Picture, ShapeList, Style, Typesetter, markers, theme};
use crate::campaign::Odds;
use crate::game::{Colour, Cursor, Side};
use crate::language::{Language, grouped, say};
use crate::map::Bounds;

/// From no chance to the best, in steps of rising lightness that every kind of colour vision can order.
const RAMP: [Colour; 5] =
    [Colour::hex(0x2c3560), Colour::hex(0x3a6d8f), Colour::hex(0x3fa58c), Colour::hex(0xa9d45e), Colour::hex(0xfdee73)];
const NAMED: usize = 14;
const HEADER: f32 = 76.0;
const LEGEND: f32 = 56.0;

/// The colour for a chance. The scale is a square root, so that outsiders can be told apart too.
pub fn shade_of_chance(chance: f64, best: f64) -> Colour {
    let along = (chance / best.max(f64::MIN_POSITIVE)).sqrt().min(1.0) as f32 * (RAMP.len() - 1) as f32;
    let step = (along as usize).min(RAMP.len() - 2);
    RAMP[step].mix(RAMP[step + 1], along - step as f32)
}

/// The picture of the odds from a turn, at a size in points.
pub fn odds(start: &Cursor, odds: &Odds, size: Vec2, language: Language, typesetter: &mut Typesetter) -> Picture {
    let setup = start.setup();
    let map = &setup.map;
    let sea = Bounds::new(Vec2::ZERO, size);
    let mut list = ShapeList::new(typesetter);
    let stage = Bounds { min: vec2(MARGIN, HEADER), max: size - vec2(MARGIN, LEGEND) };
    let transform = Layout::staged(map, size, sea, stage).transform(Camera::over(map.frame()));
    let sides = map.ids().map(|region| Side::of(start.owner(region), &setup.sides)).collect_vec();
    let best = sides.iter().map(|side| side.chance(odds)).fold(0.0, f64::max);
    let styles = map.ids().zip(&sides).map(|(id, side)| {
        RegionStyle::new(shade_of_chance(side.chance(odds), best), id.0, map.region(id).drawn_area / 3.0)
    });

    markers::sea_links(&mut list, map, transform, sea);
    let mut space = Space::new(stage, []);
    let ranked = map
        .ids()
        .zip(&sides)
        .filter(|(_, side)| side.chance(odds) > 0.0)
        .sorted_by(|a, b| b.1.chance(odds).total_cmp(&a.1.chance(odds)));
    for (id, side) in ranked.unique_by(|(_, side)| **side).take(NAMED) {
        let label = format!("{} {:.1}%", start.side_name(*side, language), side.chance(odds) * 100.0);
        let place = if let Side::Realm(realm) = side { start.capital(*realm) } else { id };
        space.write(
            &mut list,
            &label,
            transform.apply(map.region(place).centre),
            Style::new(14.0).bold(),
            &[0.0, -0.8, 0.8],
        );
    }
    let room = size.x - 2.0 * MARGIN;
    list.text(
        &say!(language, "odds-title", map = crate::game::with_article(map.title(), language)),
        vec2(MARGIN, 28.0),
        Style::new(26.0).bold().within(room),
    );
    list.text(
        &say!(language, "odds-subtitle", runs = grouped(odds.runs), rules = setup.rules.title(language)),
        vec2(MARGIN, 56.0),
        Style::new(14.0).muted().within(room),
    );
    for step in 0..5 {
        let chance = best * (f64::from(step) / 4.0).powi(2);
        let corner = vec2(MARGIN + 56.0 * step as f32, size.y - 46.0);
        list.fill(Bounds::new(corner, vec2(54.0, 12.0)), 2.0, shade_of_chance(chance, best));
        list.text(
            &format!("{:.1}%", chance * 100.0),
            corner + vec2(27.0, 24.0),
            Style::new(12.0).colour(theme::TEXT).centred(),
        );
    }
    markers::credit(&mut list, map, language, sea.max);
    let shapes = MapShapes::new(map.clone()).into();
    let land = Land { shapes, transform, area: sea, styles: styles.collect(), overlays: Vec::new() };
    Picture { land: Some(land), shapes: list.shapes, gliding: None }
}
