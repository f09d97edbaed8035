//! What surrounds the map: the title, the standings and the story so far, beside it or as a short has them.

use glam::{Vec2, vec2};

use super::keyframes::Keyframes;
use super::layout::{Arrangement, MARGIN, Panels};
use super::shape::{ShapeList, Style};
use super::standings::{self, HEADING};
use super::view::View;
use super::{caption, emblem, theme};
use crate::campaign::RealmId;
use crate::game::{Action, Colour};
use crate::language::{grouped, say};
use crate::map::Bounds;
use crate::show::Topic;

/// The height of an entry in the story so far.
const ENTRY: f32 = 38.0;
/// The shade behind a short's title fades out over this many strips, each this many points tall.
const SHADE: (u8, f32) = (14, 3.0);

/// Draws every panel but the chart. `fighters` are the two sides of the fight that is being told of, with their colours.
pub fn draw(list: &mut ShapeList, view: &View, keyframes: &Keyframes, fighters: &[(RealmId, Colour)], panels: &Panels) {
    if panels.arrangement == Arrangement::Short {
        short_title(list, view, panels.header);
        list.fill(panels.caption.union(panels.side).grown(8.0), 14.0, theme::PANEL);
        caption::draw(list, view, panels.caption, true);
        return standings::bars(list, view, keyframes, panels.side.grown(-6.0));
    }
    header(list, view, panels.header);
    caption::draw(list, view, panels.caption, false);
    list.fill(panels.side, 0.0, theme::PANEL);
    list.fill(panels.bar, 0.0, theme::PANEL);
    let bottom = if panels.side.contains(panels.chart.min) { panels.chart.min.y } else { panels.side.max.y };
    let inner =
        Bounds { min: panels.side.min + vec2(MARGIN, 10.0), max: vec2(panels.side.max.x - MARGIN, bottom - 6.0) };
    if panels.arrangement == Arrangement::Below {
        let middle = inner.centre().x;
        standings::table(list, view, keyframes, fighters, Bounds { max: vec2(middle - MARGIN, inner.max.y), ..inner });
        story(list, view, Bounds { min: vec2(middle + MARGIN, inner.min.y), ..inner });
    } else if view.turn().is_some_and(|turn| turn.action == Action::Undecided) {
        standings::table(list, view, keyframes, fighters, inner.split_at_y(panels.orders().min.y - 4.0).0);
    } else {
        let end =
            standings::table(list, view, keyframes, fighters, inner.split_at_y(inner.min.y + inner.size().y * 0.54).0);
        story(list, view, inner.split_at_y(end + 10.0).1);
    }
}

/// A title with a line under it, on a card that keeps any land from showing through.
fn heading(list: &mut ShapeList, bounds: Bounds, [title, line]: [&str; 2], colour: Colour) {
    let styles = [Style::new(26.0).bold(), Style::new(14.0).colour(colour).within(bounds.size().x)];
    let width = list.measure(title, styles[0]).max(list.measure(line, styles[1])).min(bounds.size().x);
    list.fill(Bounds::new(bounds.min - vec2(8.0, 4.0), vec2(width + 16.0, 60.0)), 8.0, theme::PANEL);
    list.paragraph(title, Bounds::new(bounds.min - Vec2::Y, vec2(bounds.size().x, 35.0)), styles[0]);
    list.text(line, bounds.min + vec2(0.0, 43.0), styles[1]);
}

/// Where the war has got to: "Round 14 · 12 of 179 left".
pub fn progress(view: &View) -> String {
    let (cursor, language) = (view.cursor, view.language);
    let remain = say!(
        language,
        if cursor.setup().season().is_some() { "season-remain" } else { "remain" },
        living = grouped(cursor.living()),
        all = grouped(view.game.setup().living_at_start())
    );
    let round = || view.game.turn_before(cursor).map(|turn| view.narrator().round(turn));
    let position = view.turn().map(|turn| view.narrator().position(turn)).or_else(round);
    position.map_or(remain.clone(), |position| format!("{position} · {remain}"))
}

fn header(list: &mut ShapeList, view: &View, bounds: Bounds) {
    let (cursor, language, line) = (view.cursor, view.language, progress(view));
    let title = view.show.filter(|show| show.title.is_some()).map(|show| show.question(language));
    heading(list, bounds, [title.as_deref().unwrap_or(cursor.map().title().get(language)), &line], theme::MUTED);
}

/// The question and the count, on a shade that fades into the map.
fn short_title(list: &mut ShapeList, view: &View, bounds: Bounds) {
    let (cursor, language, width) = (view.cursor, view.language, view.layout.size.x);
    let shade = theme::SEA.faded(0.86);
    list.fill(Bounds::new(Vec2::ZERO, vec2(width, bounds.max.y)), 0.0, shade);
    for strip in 0..SHADE.0 {
        let top = bounds.max.y + SHADE.1 * f32::from(strip);
        let strength = crate::show::ease(1.0 - (f32::from(strip) + 0.5) / f32::from(SHADE.0));
        list.fill(Bounds::new(Vec2::Y * top, vec2(width, SHADE.1)), 0.0, shade.faded(strength));
    }
    let question = view.show.map_or_else(|| cursor.map().title().get(language).into(), |show| show.question(language));
    let (top, bottom) = bounds.split_at_y(bounds.min.y + bounds.size().y * 0.6);
    list.paragraph(&question, top, Style::new((top.size().y * 0.62).round()).bold().centred());
    let size = (bottom.size().y * 0.85).round();
    let parts = [
        (grouped(cursor.living()), Style::new(size).bold().colour(theme::GOLD)),
        (
            say!(
                language,
                if cursor.setup().season().is_some() { "season-count" } else { "count-left" },
                all = grouped(view.game.setup().living_at_start())
            ),
            Style::new((size * 0.6).round()),
        ),
    ];
    let [count, rest] = parts.each_ref().map(|(text, style)| list.measure(text, *style));
    let left = bottom.centre() - Vec2::X * (count + rest + 10.0) / 2.0;
    list.text(&parts[0].0, left, parts[0].1);
    list.text(&parts[1].0, left + vec2(count + 10.0, size * 0.15), parts[1].1);
}

/// The turns that have been told of, latest first.
fn story(list: &mut ShapeList, view: &View, bounds: Bounds) {
    let Some(show) = view.show else { return };
    let (beats, turn) = (show.script.beats(), view.cursor.turn());
    let heading = Style::new(11.0).muted().bold().within(bounds.size().x);
    list.text(&say!(view.language, "story-so-far"), vec2(bounds.min.x, bounds.min.y + HEADING / 2.0), heading);
    let told = beats[..beats.partition_point(|beat| beat.turn <= turn)]
        .iter()
        .rev()
        .filter(|beat| matches!(beat.topic, Topic::Turn(..)));
    for (place, beat) in told.take(((bounds.size().y - HEADING) / ENTRY) as usize).enumerate() {
        let caption = show.caption(beat, view.narrator());
        let entry =
            Bounds::new(bounds.min + vec2(0.0, HEADING + ENTRY * place as f32), vec2(bounds.size().x, ENTRY - 4.0));
        if let Some(realm) = caption.realms[0] {
            emblem::draw(list, view.cursor, realm, vec2(entry.min.x + 11.0, entry.centre().y), 12.0);
        }
        let is_followed = view
            .game
            .followed
            .zip(view.game.timeline().turn(beat.turn))
            .is_some_and(|(town, turn)| turn.involves(town));
        let style = Style::new(13.0).colour(if is_followed { theme::GOLD } else { theme::TEXT });
        let words = Bounds { min: entry.min + Vec2::X * 30.0, ..entry };
        // A headline that is too long for one line takes the detail's too.
        if list.measure(&caption.headline, style) > words.size().x * 1.15 || caption.detail.is_empty() {
            list.paragraph(&caption.headline, words, style);
        } else {
            list.text(&caption.headline, words.min + Vec2::Y * 9.0, style.within(words.size().x));
            list.text(&caption.detail, words.min + Vec2::Y * 25.0, Style::new(11.0).muted().within(words.size().x));
        }
    }
}
