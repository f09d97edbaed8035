//! Who is ahead, as a table or as bars. Rows slide as they change places.

use glam::{Vec2, vec2};
use itertools::Itertools;

use super::emblem;
use super::keyframes::{Keyframe, Keyframes};
use super::shape::{ShapeList, Style};
use super::theme;
use super::view::View;
use crate::campaign::RealmId;
use crate::game::{Colour, Cursor, Side, Standing};
use crate::language::{grouped, percent, say};
use crate::map::Bounds;
use crate::show::Playhead;

/// The heights of a row of the table and of a panel's heading.
const ROW: f32 = 29.0;
pub const HEADING: f32 = 28.0;
/// The height of a bar with the gap under it.
const BAR: f32 = 34.0;
/// The opacity of a side that has just fallen, until its row has gone.
const FALLEN: f32 = 0.35;
/// Rows slide for this much of the way between keyframes, and then hold still to be read.
const SLIDING: f32 = 0.5;
/// The sides with the best chances are looked for among this many of the largest.
const RANKED: usize = 300;

/// A side's chance of winning: by the live forecast, or else by the show's at a time.
pub fn chance(view: &View, side: Side, playhead: Option<Playhead>) -> Option<f64> {
    let live = view.forecast.flatten().map(|odds| side.chance(odds));
    // While a war goes on, no forecast is sure of any side.
    let most = if view.game.outcome_at(view.cursor).is_some() { 1.0 } else { 1.0 - 1e-9 };
    live.or_else(|| view.show?.script.chance_at(playhead?, |odds| side.chance(odds)))
        .map(|chance| chance.clamp(1e-9, most))
}

/// The `most` sides with the best chances, or where there are none, with most land.
pub fn by_chance(view: &View, cursor: &Cursor, playhead: Option<Playhead>, most: usize) -> Vec<Standing> {
    let rank = |row: &Standing| std::cmp::Reverse(chance(view, row.side, playhead).map(f64::to_bits));
    cursor.standings(RANKED).into_iter().sorted_by_cached_key(rank).take(most).collect()
}

/// The rows of two keyframes' rankings, each with its figures as they are now, its place on the way from one ranking
/// to the other, and its opacity.
fn sliding(
    view: &View,
    keyframes: &Keyframes,
    most: usize,
    ranking: impl Fn(&Keyframe) -> Vec<Standing>,
) -> Vec<(Standing, f32, f32)> {
    let to = ranking(&keyframes.to);
    let from = keyframes.from.as_ref().map_or_else(|| to.clone(), &ranking);
    let along = (keyframes.along / SLIDING).min(1.0);
    let rows = to.iter().chain(&from).unique_by(|row| row.side).map(|row| {
        let [start, end] = [&from, &to].map(|rows| rows.iter().position(|other| other.side == row.side));
        let holding = view.cursor.holding(row.lead);
        let is_realm = matches!(row.side, Side::Realm(_));
        let now = if is_realm { Standing { regions: holding.regions, people: holding.people, ..*row } } else { *row };
        // A side that leaves fades where it was, and one that enters rises from the last place.
        let (first, last) = (start.unwrap_or(most - 1) as f32, end.or(start).unwrap_or(0) as f32);
        let opacity = match (start, end) {
            (Some(_), Some(_)) => 1.0,
            (None, _) => along,
            (_, None) => (1.0 - 2.0 * along).max(0.0),
        };
        (now, first + (last - first) * along, opacity * if now.regions == 0 { FALLEN } else { 1.0 })
    });
    rows.collect()
}

/// Draws the table, with the rows of `fighters` marked in their colours. Returns where it ends.
pub fn table(
    list: &mut ShapeList,
    view: &View,
    keyframes: &Keyframes,
    fighters: &[(RealmId, Colour)],
    bounds: Bounds,
) -> f32 {
    let (cursor, language) = (view.cursor, view.language);
    let now = view.playing().map(|playing| playing.playhead);
    let most = ((bounds.size().y - HEADING) / ROW).max(1.0) as usize;
    let side_of = |realm| Side::of(realm, &cursor.setup().sides);
    let own = |cursor: &Cursor| {
        view.game.player.map(|player| player.realm).or(view.game.followed.map(|town| cursor.owner(town)))
    };
    let rows = sliding(view, keyframes, most, |Keyframe { cursor, .. }| {
        let mut rows = cursor.standings(most);
        // The viewer's own realm always has a row, if only the last.
        let is_missing = |own: &Standing| most > 1 && rows.iter().all(|row| row.side != own.side);
        if let Some(own) = own(cursor).and_then(|realm| cursor.standing(realm)).filter(is_missing) {
            rows[most - 1] = own;
        }
        rows
    });
    let has_chances =
        view.forecast.is_some() || rows.first().is_some_and(|(row, ..)| chance(view, row.side, now).is_some());
    let unit = cursor.setup().strength_name(language);
    // Troops and money are known only for the latest turn, which is the one that a player decides on.
    let purses = Some(view.game.state())
        .filter(|state| state.rules().economy && view.game.player.is_some() && view.game.is_latest(view.game.cursor()));
    let has_people = unit.is_some() && (!has_chances || bounds.size().x > 250.0) && purses.is_none();
    let has_chances = has_chances && (purses.is_none() || bounds.size().x > 250.0);
    let mut right = bounds.max.x;
    let mut column = |is_wanted: bool, width: f32| {
        let at = is_wanted.then_some(right)?;
        right -= width;
        Some(at)
    };
    let (chance_at, people_at) = (column(has_chances, 46.0), column(has_people, 56.0));
    let [money_at, troops_at] = [(); 2].map(|()| column(purses.is_some(), 44.0));
    let regions_at = right;

    let (top, small) = (bounds.min.y + HEADING / 2.0, Style::new(11.0).muted());
    let title = say!(language, "standings");
    if list.measure(&title, small.bold()) < regions_at - bounds.min.x - 44.0 {
        list.text(&title, vec2(bounds.min.x, top), small.bold());
    }
    let [regions, troops, money, to_win] =
        ["standings-regions", "standings-troops", "standings-money", "standings-chance"].map(|key| say!(language, key));
    let headings = [
        (Some(regions_at), regions),
        (troops_at, troops),
        (money_at, money),
        (people_at, unit.unwrap_or_default()),
        (chance_at, to_win),
    ];
    for (at, heading) in headings {
        if let Some(at) = at {
            list.text(&heading, vec2(at, top), small.right().within(52.0));
        }
    }
    let largest = rows.iter().map(|(row, ..)| row.regions).max().unwrap_or(1).max(1);
    let best = rows.iter().filter_map(|(row, ..)| chance(view, row.side, now)).fold(0.0, f64::max);
    for (row, place, opacity) in rows.into_iter().rev() {
        let (y, left) = (bounds.min.y + HEADING + ROW * (place + 0.4), bounds.min.x + 30.0);
        let band = Bounds::new(vec2(bounds.min.x - 8.0, y - ROW / 2.0 + 2.0), vec2(bounds.size().x + 16.0, ROW - 1.0));
        let marked = fighters.iter().find(|&&(realm, _)| side_of(realm) == row.side);
        list.faded(opacity, |list| {
            // An opaque ground lets one row pass cleanly over another.
            if marked.is_some() || place.fract() != 0.0 {
                list.fill(band, 5.0, if marked.is_some() { theme::RAISED } else { theme::PANEL });
            }
            if let Some(&(_, colour)) = marked {
                list.fill(Bounds::new(band.min, vec2(3.0, band.size().y)), 1.5, colour);
            }
            emblem::draw(list, cursor, row.lead, vec2(bounds.min.x + 11.0, y + 1.5), 12.0);
            let used = list.text(&grouped(row.regions), vec2(regions_at, y), Style::new(15.0).right());
            let name = Style::new(15.0).colour(if own(cursor).map(side_of) == Some(row.side) {
                theme::GOLD
            } else {
                theme::TEXT
            });
            list.text(cursor.side_name(row.side, language), vec2(left, y), name.within(regions_at - used - 6.0 - left));
            let figure = Style::new(12.0).muted().right();
            if let Some(at) = people_at {
                list.text(&cursor.setup().compact(row.people, language), vec2(at, y), figure.within(50.0));
            }
            if let Some(purse) = purses.map(|state| state.realm(row.lead)) {
                for (at, amount) in troops_at.zip(Some(purse.troops)).into_iter().chain(money_at.zip(Some(purse.money)))
                {
                    list.text(
                        &cursor.setup().compact(amount, language),
                        vec2(at, y),
                        Style::new(11.0).muted().right().within(42.0),
                    );
                }
            }
            if let Some((at, chance)) = chance_at.zip(chance(view, row.side, now)).filter(|_| row.regions > 0) {
                let colour = if chance == best { theme::GOLD } else { theme::TEXT };
                list.text(&percent(chance), vec2(at, y), Style::new(13.0).right().colour(colour).within(40.0));
            }
            let length = (bounds.max.x - left) * row.regions as f32 / largest as f32;
            list.fill(Bounds::new(vec2(left, y + 10.5), vec2(length, 2.5)), 0.0, cursor.colours(row.lead).hue());
        });
    }
    // What comes below stays put as realms fall, unless there never were enough sides to fill the table.
    bounds.min.y + HEADING + ROW * most.min(view.game.timeline().samples()[0].sizes.len()) as f32
}

/// Draws the best chances as bars, or where there are none, the largest shares of the map.
pub fn bars(list: &mut ShapeList, view: &View, keyframes: &Keyframes, bounds: Bounds) {
    let (cursor, language) = (view.cursor, view.language);
    let now = view.playing().map(|playing| playing.playhead);
    let most = ((bounds.size().y - 14.0) / BAR).max(1.0) as usize;
    let rows = sliding(view, keyframes, most, |keyframe| by_chance(view, &keyframe.cursor, keyframe.playhead, most));
    let has_chances = rows.first().is_some_and(|(row, ..)| chance(view, row.side, now).is_some());
    let share = |row: &Standing| {
        chance(view, row.side, now).unwrap_or(f64::from(row.regions) / cursor.map().regions().len() as f64)
    };
    let best = rows.iter().map(|(row, ..)| share(row)).fold(f64::MIN_POSITIVE, f64::max);
    let heading = say!(language, if has_chances { "chance-to-win" } else { "share-of-map" });
    list.text(&heading, vec2(bounds.max.x, bounds.min.y + 5.0), Style::new(12.0).muted().right());
    for (row, place, opacity) in rows.into_iter().rev() {
        let y = bounds.min.y + 14.0 + BAR * (place + 0.5);
        let track = Bounds::new(vec2(bounds.min.x + 36.0, y - 14.0), vec2(bounds.size().x - 36.0, 28.0));
        // The longest bar fills its track only once its side is sure to win.
        let length = (share(&row) / (best * 0.75 + 0.25)) as f32;
        let is_best = share(&row) == best;
        list.faded(opacity, |list| {
            emblem::draw(list, cursor, row.lead, vec2(bounds.min.x + 15.0, y), 15.0);
            list.fill(track, 5.0, theme::SEA);
            let colour = cursor.colours(row.lead).hue().mix(theme::SEA, 0.6);
            list.fill(Bounds::new(track.min, track.size() * vec2(length, 1.0)), 5.0, colour);
            let figure = Style::new(18.0).bold().right().halo().colour(if is_best { theme::GOLD } else { theme::TEXT });
            let used = list.text(&percent(share(&row)), vec2(track.max.x - 8.0, y), figure);
            let name = Style::new(18.0).bold().within(track.size().x - used - 26.0);
            list.text(cursor.side_name(row.side, language), track.min + Vec2::new(10.0, 14.0), name);
        });
    }
}
