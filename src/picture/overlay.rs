//! What is drawn on the map besides names: sea links, capitals, a revolt's ring, the attack arrow and the credit.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{Shape, ShapeList, Style, Transform, theme};
use crate::game::{Clash, Cursor};
use crate::language::Language;
use crate::map::{Bounds, Map, RegionId};

/// The distance between the dots of a sea link, in points.
const DOTS: f32 = 5.0;
const MOST_DOTS: usize = 4000;
/// The shortest and the longest arrow, in points.
const ARROW: [f32; 2] = [26.0, 64.0];
/// A capital is marked once its realm is this many points across.
const CAPITAL: f32 = 30.0;
/// A region this many points across needs no ring to be found.
const RINGED: f32 = 90.0;

pub fn sea_links(list: &mut ShapeList, map: &Map, transform: Transform, view: Bounds) {
    let dots = map
        .sea_links()
        .iter()
        .map(|link| link.shores.map(|shore| transform.apply(shore)))
        .filter(|ends| Bounds::around(*ends).meets(view))
        .flat_map(|[from, to]| {
            let count = (from.distance(to) / DOTS).round().min(MOST_DOTS as f32);
            (0..count as usize).map(move |dot| from.lerp(to, (dot as f32 + 0.5) / count))
        });
    for dot in dots.filter(|&dot| view.contains(dot)).take(MOST_DOTS) {
        list.disc(dot, 1.25, theme::MUTED);
    }
}

pub fn credit(list: &mut ShapeList, map: &Map, language: Language, sea: Bounds) {
    if let Some(credit) = map.credit() {
        let style = Style::new(9.5).muted().right().within(sea.size().x - 16.0);
        let patch = vec2(list.measure(credit.get(language), style) + 16.0, 19.0);
        list.fill(Bounds::new(sea.max - patch, patch), 0.0, theme::SEA);
        list.text(credit.get(language), sea.max - vec2(8.0, 10.0), style);
    }
}

pub fn capitals(list: &mut ShapeList, cursor: &Cursor, transform: Transform, view: Bounds) {
    let smallest = (CAPITAL / transform.scale).powi(2);
    for realm in
        cursor.realms().filter(|&realm| cursor.holding(realm).regions > 1 && cursor.holding(realm).area() > smallest)
    {
        let at = transform.apply(cursor.map().region(cursor.capital(realm)).centre);
        if cursor.owner(cursor.capital(realm)) == realm && view.contains(at) {
            list.disc(at, 4.5, theme::LINE);
            list.disc(at, 3.0, theme::TEXT);
        }
    }
}

/// A ring around a region, so that a small one in the news can be found.
pub fn ring(list: &mut ShapeList, map: &Map, region: RegionId, transform: Transform, view: Bounds) {
    let (centre, across) =
        (transform.apply(map.region(region).centre), map.region(region).drawn_area.sqrt() * transform.scale);
    if view.contains(centre) && across < RINGED {
        let circle = |radius: f32| (0..=40_u8).map(move |step| Vec2::from_angle(f32::from(step) / 40.0 * TAU) * radius);
        let radius = (across * 0.8 + 12.0).round();
        let outline = circle(radius + 2.5).chain(circle(radius).rev()).collect();
        list.shapes.push(Shape::Figure {
            origin: centre,
            layers: vec![(outline, theme::GOLD)],
            halo: true,
            opacity: 1.0,
        });
    }
}

/// The arrow across the border that is attacked, and small boxes that cover it.
pub fn arrow(map: &Map, clash: &Clash, transform: Transform, view: Bounds) -> Option<(Shape, Vec<Bounds>)> {
    let [from, to] = [clash.from, clash.attack.target].map(|region| transform.apply(map.region(region).centre));
    let shores = map.shores(clash.from, clash.attack.target).map(|shores| shores.map(|shore| transform.apply(shore)));
    let [from, to] = shores.filter(|[near, far]| near.distance(*far) > 1.0).unwrap_or([from, to]);
    // To the nearest degree, so that the camera's rounding errors do not make it another figure.
    let heading = Vec2::from_angle((to - from).try_normalize()?.to_angle().to_degrees().round().to_radians());
    let length = from.distance(to).clamp(ARROW[0], ARROW[1]).round();
    let middle =
        map.crossing(clash.from, clash.attack.target).map_or(from.midpoint(to), |point| transform.apply(point));
    let girth = 2.2 + length / 22.0;
    let half = [
        vec2(-length / 2.0, girth * 0.4),
        vec2(length / 2.0 - girth * 3.4, girth),
        vec2(length / 2.0 - girth * 3.8, girth * 2.5),
        vec2(length / 2.0, 0.0),
    ];
    let outline = half.into_iter().chain(half.into_iter().rev().skip(1).map(|point| point * vec2(1.0, -1.0)));
    let shape = Shape::Figure {
        origin: middle,
        opacity: 1.0,
        layers: vec![(outline.map(|point| heading.rotate(point)).collect(), theme::TEXT)],
        halo: true,
    };
    let covers = [-0.4, -0.15, 0.1, 0.33].map(|along| {
        Bounds::centred(middle + heading * length * along, Vec2::splat(girth * if along > 0.0 { 3.6 } else { 2.0 }))
    });
    view.contains(middle).then(|| (shape, covers.into()))
}
