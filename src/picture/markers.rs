//! What is drawn on the map besides names: sea links, capitals, a revolt's ring, the attack arrow and the credit.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{ShapeList, Style, Transform, theme};
use crate::game::{Clash, Cursor};
use crate::language::Language;
use crate::map::{Bounds, Map, RegionId};

/// The distance between the dots of a sea link, in points.
const DOTS: f32 = 5.0;
const MOST_DOTS: usize = 4000;
/// The shortest and the longest arrow, in points.
const ARROW: [f32; 2] = [24.0, 110.0];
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

/// The data's credit, with its bottom right corner at a point.
pub fn credit(list: &mut ShapeList, map: &Map, language: Language, corner: Vec2) {
    if let Some(credit) = map.credit() {
        let style = Style::new(9.5).muted().right().within(corner.x - 16.0);
        let patch = vec2(list.measure(credit.get(language), style) + 16.0, 17.0);
        list.fill(Bounds::new(corner - patch, patch), 0.0, theme::SEA);
        list.text(credit.get(language), corner - vec2(8.0, 8.5), style);
    }
}

pub fn capitals(list: &mut ShapeList, cursor: &Cursor, transform: Transform, view: Bounds) {
    let smallest = (CAPITAL / transform.scale).powi(2);
    for realm in
        cursor.realms().filter(|&realm| cursor.holding(realm).regions > 1 && cursor.holding(realm).area() > smallest)
    {
        let at = transform.apply(cursor.map().region(cursor.capital(realm)).centre);
        if cursor.owner(cursor.capital(realm)) == realm && cursor.setup().contends(realm) && view.contains(at) {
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
        list.polygon(centre, circle(radius + 2.5).chain(circle(radius).rev()), theme::GOLD);
    }
}

/// A white flag over a point, which is hoisted as `raised` goes from 0 to 1.
pub fn white_flag(list: &mut ShapeList, at: Vec2, raised: f32) {
    let mut add =
        |origin, corners: &[(f32, f32)]| list.polygon(origin, corners.iter().copied().map(Vec2::from), theme::TEXT);
    let cloth = [(2.0, 0.0), (13.0, -3.0), (28.0, 1.0), (28.0, 19.0), (13.0, 15.0), (2.0, 18.0)];
    add(at - Vec2::Y * (24.0 + 22.0 * raised), &cloth);
    add(at, &[(-1.2, 0.0), (-1.2, -50.0), (1.2, -50.0), (1.2, 0.0)]);
}

/// Adds the arrow across the border that is attacked, pushed forward by a `thrust` of up to 1. Returns small boxes
/// that cover it.
pub fn arrow(
    list: &mut ShapeList,
    map: &Map,
    clash: &Clash,
    thrust: f32,
    transform: Transform,
    view: Bounds,
) -> Vec<Bounds> {
    let ends = [clash.from, clash.attack.target].map(|region| map.region(region).centre);
    let shores = map.shores(clash.from, clash.attack.target).filter(|[near, far]| near != far);
    let [from, to] = shores.unwrap_or(ends);
    // The length and the heading go in steps, so that the camera's small moves do not make it another figure.
    let length = (from.distance(to) * transform.scale / 6.0).round() * 6.0;
    let length = length.clamp(ARROW[0], ARROW[1]);
    let heading = Vec2::from_angle((to - from).to_angle().to_degrees().round().to_radians());
    let border = transform.apply(map.crossing(clash.from, clash.attack.target).unwrap_or(from.midpoint(to)));
    // It keeps off a region so small that it would hide it.
    let is_small = |region| map.region(region).drawn_area.sqrt() * transform.scale < ARROW[0] * 0.6;
    let lean = match [clash.from, clash.attack.target].map(is_small) {
        [true, false] => 0.75,
        [false, true] => -0.45,
        _ => 0.0,
    };
    let middle = border + heading * length * (thrust * 0.3 - 0.15 + lean);
    if !view.contains(middle) {
        return Vec::new();
    }
    // A shaft that bends and widens towards a barbed head.
    let girth = 2.4 + length / 18.0;
    let spine = |along: f32| vec2((along - 0.5) * length, -0.5 * length * along * (1.0 - along) * (1.0 - along));
    let neck = 1.0 - girth * 3.2 / length;
    let side = |sign: f32| {
        let shaft = (0..=8_u8)
            .map(move |step| f32::from(step) / 8.0)
            .map(move |along| spine(along * neck) + Vec2::Y * sign * girth * (0.15 + 0.85 * along));
        shaft.chain([spine(neck) + vec2(-0.6, sign * 2.4) * girth])
    };
    let outline = side(1.0).chain([spine(1.0)]).chain(side(-1.0).rev()).map(|point| heading.rotate(point));
    list.polygon(middle, outline, theme::TEXT);
    let cover =
        |along: f32| Bounds::centred(middle + heading.rotate(spine(along)), Vec2::splat(girth * (1.0 + 2.5 * along)));
    [0.1, 0.35, 0.6, 0.83].map(cover).into()
}
