//! The colours of a season. Land passes whole between any two sides, so each keeps a colour of its own throughout.

use itertools::Itertools;

use super::colour::Colour;
use super::hues::HUES;
use crate::campaign::Setup;

/// Each hue comes as it is, darker and lighter.
const SHADES: [f32; 3] = [0.0, -0.3, 0.4];
/// The land of a realm that plays no game.
const IDLE: Colour = Colour::hex(0x4b5668);

/// Each realm's red, green and blue, where those are not to change as the map does.
pub fn fixed_colours(setup: &Setup) -> Vec<Option<[u8; 3]>> {
    let mut fixed = setup.realm_ids().map(|realm| setup.fixed_colour(realm)).collect_vec();
    let Some(season) = setup.season().filter(|_| setup.sides.names().is_empty()) else { return fixed };
    let borders = setup.map.land_borders().map(|regions| regions.map(|region| setup.first_owner(region)));
    let neighbours = borders.flat_map(|[one, other]| [(one, other), (other, one)]).unique().into_group_map();
    let palette = palette(season.sides().len());
    let mut unused = Vec::new();
    for side in season.sides() {
        if unused.is_empty() {
            unused.clone_from(&palette);
        }
        let beside = neighbours
            .get(side)
            .into_iter()
            .flatten()
            .filter_map(|other| fixed[other.index()])
            .map(Colour::opaque)
            .collect_vec();
        fixed[side.index()].get_or_insert_with(|| rgb(take_farthest(&mut unused, &beside)));
    }
    fixed.into_iter().map(|colour| colour.or(Some(rgb(IDLE)))).collect()
}

fn rgb(Colour([red, green, blue, _]): Colour) -> [u8; 3] {
    [red, green, blue]
}

/// So many colours that are far apart, or all that there are.
fn palette(count: usize) -> Vec<Colour> {
    let mut all = SHADES.into_iter().flat_map(|shade| HUES.map(|hue| hue.shaded(shade))).collect_vec();
    let mut chosen = vec![IDLE];
    while chosen.len() <= count && !all.is_empty() {
        chosen.push(take_farthest(&mut all, &chosen));
    }
    chosen.split_off(1)
}

/// Removes the colour that is farthest from the nearest of some others. There is at least one to remove.
fn take_farthest(colours: &mut Vec<Colour>, others: &[Colour]) -> Colour {
    let room = |colour: &Colour| others.iter().map(|&other| colour.distance(other)).fold(f32::MAX, f32::min);
    colours.remove(colours.iter().map(room).position_max_by(f32::total_cmp).unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_league_of_twenty_has_twenty_colours_that_can_be_told_apart() {
        let colours = palette(20);
        let nearest =
            colours.iter().array_combinations().map(|[one, &other]| one.distance(other)).fold(f32::MAX, f32::min);
        assert!(colours.len() == 20 && nearest > 0.07, "{nearest}");
        assert_eq!(palette(1000).len(), 48);
    }
}
