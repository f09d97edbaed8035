//! The title, the caption, the standings, the feed and the closing card.

use glam::{Vec2, vec2};

use super::layout::{MARGIN, Panels};
use super::{ShapeList, Style, View, theme};
use crate::game::{Action, Colour, Narrator, Side, Turn};
use crate::language::{Language, Phrase, grouped, percent, say};
use crate::map::Bounds;

const STANDING: f32 = 29.0;
const NEWS: f32 = 23.0;
const HEADING: f32 = 28.0;
/// The feed looks back no further than this many turns.
const RECALL: usize = crate::game::RECENT_TURNS as usize;

pub fn draw(list: &mut ShapeList, view: &View, panels: &Panels) {
    if panels.caption.min.y > panels.header.max.y {
        // One above the other, they would leave only slivers of the map around them.
        list.fill(Bounds::new(Vec2::ZERO, vec2(view.layout.sea.max.x, panels.caption.max.y + 6.0)), 0.0, theme::SEA);
    }
    header(list, view, panels.header);
    caption(list, view, panels.caption);
    list.fill(panels.side, 0.0, theme::PANEL);
    list.fill(panels.bar, 0.0, theme::PANEL);
    let inner = Bounds { min: panels.side.min + vec2(MARGIN, 10.0), max: panels.side.max - vec2(MARGIN, 6.0) };
    if panels.side_is_wide {
        let middle = inner.centre().x;
        standings(list, view, Bounds { max: vec2(middle - MARGIN, inner.max.y), ..inner });
        feed(list, view, Bounds { min: vec2(middle + MARGIN, inner.min.y), ..inner });
    } else {
        let end =
            standings(list, view, Bounds { max: vec2(inner.max.x, inner.min.y + inner.size().y * 0.54), ..inner });
        feed(list, view, Bounds { min: vec2(inner.min.x, end + 12.0), ..inner });
    }
}

/// A title with a line under it. A patch of sea behind them keeps any land from showing through.
pub fn heading(list: &mut ShapeList, bounds: Bounds, [title, line]: [&str; 2], colour: Colour) {
    let styles = [Style::new(26.0).bold(), Style::new(14.0).colour(colour)].map(|style| style.within(bounds.size().x));
    let width = list.measure(title, styles[0]).max(list.measure(line, styles[1]));
    list.fill(Bounds::new(bounds.min - vec2(8.0, 4.0), vec2(width + 16.0, 58.0)), 8.0, theme::SEA);
    list.text(title, bounds.min + vec2(0.0, 16.0), styles[0]);
    list.text(line, bounds.min + vec2(0.0, 42.0), styles[1]);
}

fn header(list: &mut ShapeList, view: &View, bounds: Bounds) {
    let cursor = view.cursor;
    let language = view.language;
    let remain =
        say!(language, "remain", living = grouped(cursor.living()), all = grouped(cursor.setup().living_at_start()));
    let line = match view.turn {
        Some(turn) => format!("{} · {remain}", view.narrator().position(turn)),
        None => remain,
    };
    heading(list, bounds, [cursor.map().title().get(language), &line], theme::MUTED);
}

fn caption(list: &mut ShapeList, view: &View, card: Bounds) {
    let narrator = view.narrator();
    let inner = card.grown(-12.0);
    let row = |share: f32| vec2(inner.min.x, inner.min.y + inner.size().y * share);
    let large = Style::new(18.0).bold().within(inner.size().x);
    let small = Style::new(13.0).muted().within(inner.size().x);
    list.fill(card, 8.0, theme::PANEL);
    let Some(turn) = view.turn else {
        let headline = view
            .game
            .outcome_at(view.cursor)
            .map_or_else(|| say!(view.language, "caption-start"), |outcome| narrator.outcome(outcome));
        list.text(&headline, row(0.28), large);
        list.text(
            &say!(
                view.language,
                "caption-setup",
                rules = view.cursor.setup().rules.title(view.language),
                seed = view.game.seed()
            ),
            row(0.74),
            small,
        );
        return;
    };
    let Some(clash) = turn.clash() else {
        let colour = if matches!(turn.action, Action::Revolt(_)) { theme::GOLD } else { theme::TEXT };
        list.text(&narrator.headline(turn), row(0.5), large.colour(colour));
        return;
    };
    list.text(&narrator.headline(turn), row(0.12), large);
    let colour = if clash.won == Some(true) { theme::GOLD } else { theme::TEXT };
    let verdict = narrator.verdict(turn).unwrap_or_default();
    let used = list.text(
        &verdict,
        row(0.5) + Vec2::X * inner.size().x,
        small.bold().colour(colour).right().within(inner.size().x * 0.62),
    );
    list.text(&narrator.holder(turn).unwrap_or_default(), row(0.5), small.within(inner.size().x - used - 10.0));

    let bar = Bounds { min: vec2(inner.min.x, inner.max.y - 14.0), max: inner.max + Vec2::Y * 2.0 };
    list.gauge(bar, clash.odds as f32, [theme::ATTACKER, theme::DEFENDER]);
    let figure = Style::new(12.0).bold();
    list.text(&percent(clash.odds), vec2(bar.min.x + 6.0, bar.centre().y), figure);
    list.text(&percent(1.0 - clash.odds), vec2(bar.max.x - 6.0, bar.centre().y), figure.right());
}

/// Returns where the rows end.
fn standings(list: &mut ShapeList, view: &View, bounds: Bounds) -> f32 {
    let cursor = view.cursor;
    let language = view.language;
    let most = ((bounds.size().y - HEADING) / STANDING).max(1.0) as usize;
    let followed = view.game.player.map(|player| player.realm).or(view.game.followed.map(|town| cursor.owner(town)));
    let mut rows = cursor.standings(most);
    // The viewer's own realm always has a row, if only the last.
    if let Some(own) = followed
        .and_then(|realm| cursor.standing(realm))
        .filter(|own| most > 1 && rows.iter().all(|row| row.side != own.side))
    {
        rows[most - 1] = own;
    }
    let has_people = cursor.map().has_populations() && (view.chances.is_none() || bounds.size().x > 235.0);
    let mut right = bounds.max.x;
    let mut column = |wanted: bool, width: f32| {
        let at = wanted.then_some(right)?;
        right -= width;
        Some(at)
    };
    let chance_at = column(view.chances.is_some(), 46.0);
    let people_at = column(has_people, 56.0);
    let regions_at = right;

    let top = bounds.min.y + HEADING / 2.0;
    let small = Style::new(11.0).muted();
    list.text(
        &say!(language, "standings"),
        vec2(bounds.min.x, top),
        small.bold().within(regions_at - bounds.min.x - 48.0),
    );
    for (at, key) in
        [(Some(regions_at), "standings-regions"), (people_at, "standings-people"), (chance_at, "standings-chance")]
    {
        if let Some(at) = at {
            list.text(&say!(language, key), vec2(at, top), small.right());
        }
    }
    for (place, row) in rows.iter().enumerate() {
        let y = bounds.min.y + HEADING + STANDING * (place as f32 + 0.4);
        let colour = cursor.colours(row.lead).hue();
        let left = bounds.min.x + 22.0;
        list.fill(Bounds::centred(vec2(bounds.min.x + 7.0, y), Vec2::splat(14.0)), 3.5, colour);
        let used = list.text(&grouped(row.regions), vec2(regions_at, y), Style::new(15.0).right());
        let is_followed = followed.is_some_and(|realm| Side::of(realm, &cursor.setup().sides) == row.side);
        let name = Style::new(15.0).colour(if is_followed { theme::GOLD } else { theme::TEXT });
        list.text(cursor.side_name(row.side, language), vec2(left, y), name.within(regions_at - used - 6.0 - left));
        let figure = Style::new(12.0).muted().right();
        if let Some(at) = people_at {
            list.text(&language.compact(row.people), vec2(at, y), figure.within(50.0));
        }
        if let (Some(at), Some(Some(odds))) = (chance_at, view.chances) {
            list.text(&percent(row.side.chance(odds).max(1e-9)), vec2(at, y), figure.colour(theme::TEXT).within(38.0));
        }
        let length = (bounds.max.x - left) * row.regions as f32 / rows[0].regions as f32;
        list.fill(Bounds::new(vec2(left, y + 11.0), vec2(length, 2.0)), 0.0, colour.mix(theme::PANEL, 0.25));
    }
    // The feed stays put as realms fall, unless there never were enough sides to fill the list.
    let ever = view.game.timeline().samples()[0].sizes.len();
    bounds.min.y + HEADING + STANDING * most.min(ever) as f32
}

fn feed(list: &mut ShapeList, view: &View, bounds: Bounds) {
    let cursor = view.cursor;
    let language = view.language;
    list.text(
        &say!(language, "feed"),
        vec2(bounds.min.x, bounds.min.y + HEADING / 2.0),
        Style::new(11.0).muted().bold(),
    );
    // A Japanese sentence ends with its verb.
    let verb = if language == Language::Japanese { 3 } else { 0 };
    let past = view.game.timeline().split_after(cursor.turn()).0.iter().rev().take(RECALL);
    let news = past.filter(|turn| !turn.changes.is_empty() || matches!(turn.action, Action::Edit(_)));
    for (place, turn) in news.take(((bounds.size().y - HEADING) / NEWS) as usize).enumerate() {
        let y = bounds.min.y + HEADING + NEWS * (place as f32 + 0.4);
        list.fill(
            Bounds::centred(vec2(bounds.min.x + 4.0, y), Vec2::splat(8.0)),
            2.5,
            cursor.colours(turn.actor).colour(),
        );
        let tag = tag(turn, view.narrator()).filter(|_| bounds.size().x > 200.0);
        let used = tag.map_or(0.0, |tag| {
            list.text(&tag, vec2(bounds.max.x, y), Style::new(11.0).colour(theme::GOLD).right()) + 6.0
        });
        let is_followed = view.game.followed.is_some_and(|town| turn.involves(town));
        let colour = if is_followed {
            theme::GOLD
        } else if turn.is_big {
            theme::TEXT
        } else {
            theme::MUTED
        };
        list.text(
            &view.narrator().summary(turn),
            vec2(bounds.min.x + 15.0, y),
            Style::new(if bounds.size().x > 200.0 { 13.0 } else { 11.0 })
                .colour(colour)
                .ending_whole(verb)
                .within(bounds.size().x - 15.0 - used),
        );
    }
}

fn tag(turn: &Turn, narrator: Narrator) -> Option<String> {
    match turn.changes.len() {
        count @ 3.. => Some(format!("+{}", grouped(count))),
        _ => turn.is_upset().then(|| say!(narrator.language, "feed-upset")),
    }
}

/// The card that closes a video: who won, and the figures to replay it by.
pub fn closing_card(list: &mut ShapeList, view: &View) {
    let Some(outcome) = view.game.outcome_at(view.cursor) else { return };
    let sea = view.layout.sea;
    let language = view.language;
    let size = vec2((sea.size().x - 32.0).min(620.0), 104.0);
    let card = view
        .layout
        .panels
        .filter(|panels| panels.caption.min.y > panels.header.max.y)
        .map_or(Bounds::centred(vec2(sea.centre().x, sea.max.y - 84.0), size), |panels| panels.caption);
    let room = card.size().x - 32.0;
    list.fill(card.grown(2.0), 10.0, theme::GOLD);
    list.fill(card, 8.0, theme::PANEL);
    list.text(
        &view.narrator().outcome(outcome),
        card.centre() - Vec2::Y * 14.0,
        Style::new(30.0).bold().colour(theme::GOLD).centred().within(room),
    );
    list.text(
        &view.game.figures().phrase(language),
        card.centre() + Vec2::Y * 23.0,
        Style::new(15.0).centred().within(room),
    );
}
