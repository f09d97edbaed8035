//! The card that says what is happening.

use glam::{Vec2, vec2};
use itertools::Itertools;

use super::emblem;
use super::layout::TALLER;
use super::shape::{ShapeList, Style};
use super::standings;
use super::theme;
use super::view::View;
use crate::game::Turn;
use crate::language::{Phrase, percent, say};
use crate::map::Bounds;
use crate::show::{Caption, Span, Topic};

/// The seconds that a caption takes to fade in or out.
const FADE: f64 = 0.18;
const CONTENDERS: usize = 3;

/// What a card holds.
struct Card {
    caption: Caption,
    foot: Foot,
    opacity: f32,
}

/// What comes under a card's words.
enum Foot {
    Nothing,
    /// The attacker's chance.
    Odds(f64),
    /// The favourites.
    Contenders,
    /// The figures to replay the war by.
    Figures,
}

fn foot_of(turn: Option<&Turn>) -> Foot {
    turn.and_then(Turn::odds).map_or(Foot::Nothing, Foot::Odds)
}

/// The card of a show that is playing, unless it is between captions.
fn of_show(view: &View) -> Option<Card> {
    let playing = view.playing()?;
    let (beat, span) = playing.show.captioned_at(playing.playhead)?;
    let fade = |start| Span { start, end: start + FADE }.progress(playing.playhead);
    let (foot, opacity) = match beat.topic {
        Topic::Closing => (Foot::Figures, fade(span.start)),
        _ if !playing.is_acted() => return None,
        Topic::Opening => (Foot::Contenders, 1.0 - fade(span.end + -FADE)),
        Topic::Stage(..) => (Foot::Nothing, fade(span.start) - fade(span.end + -FADE)),
        Topic::Turn(..) => (foot_of(view.game.timeline().turn(beat.turn)), fade(span.start) - fade(span.end + -FADE)),
    };
    // The closing tells of the last turn's map, which may be a moment from settling.
    let mut cursor = std::borrow::Cow::Borrowed(view.cursor);
    if beat.topic == Topic::Closing && cursor.turn() != beat.turn {
        cursor.to_mut().seek(view.game.timeline(), beat.turn);
    }
    Some(Card { caption: playing.show.caption(beat, View { cursor: &cursor, ..*view }.narrator()), foot, opacity })
}

/// What a card that is never blank says between captions.
pub fn of_time_lapse(view: &View) -> Option<Caption> {
    let headline = view.narrator().round(view.game.turn_before(view.cursor)?);
    Some(Caption { headline, detail: say!(view.language, "time-lapse"), ..Caption::default() })
}

/// The words of a picture at rest.
pub fn at_rest(view: &View) -> Caption {
    let (narrator, game, language) = (view.narrator(), view.game, view.language);
    let told = view.show.and_then(|show| {
        let closing = show.closing().filter(|_| game.outcome_at(view.cursor).is_some());
        Some(show.caption(view.turn().map_or(closing, |turn| show.script.beat_of(turn.number))?, narrator))
    });
    told.unwrap_or_else(|| match view.turn() {
        Some(turn) => Caption {
            headline: narrator.headline(turn),
            detail: narrator.holder(turn).into_iter().chain(narrator.verdict(turn)).join(" · "),
            realms: [Some(turn.actor), turn.other()],
        },
        None => Caption {
            headline: say!(language, "caption-start"),
            detail: say!(language, "caption-setup", rules = game.setup().rules.title(language), seed = game.seed()),
            ..Caption::default()
        },
    })
}

/// Draws the caption in its place. In a short, it shares a card with the chances.
pub fn draw(list: &mut ShapeList, view: &View, place: Bounds, is_short: bool) {
    let plain = |caption, foot| Card { caption, foot, opacity: 1.0 };
    let is_over = view.game.outcome_at(view.cursor).is_some() && view.turn().is_none();
    let card = match view.playing() {
        Some(_) => of_show(view).or_else(|| Some(plain(of_time_lapse(view).filter(|_| is_short)?, Foot::Nothing))),
        None => Some(plain(at_rest(view), if is_over { Foot::Figures } else { foot_of(view.turn()) })),
    };
    let Some(Card { mut caption, mut foot, opacity }) = card else { return };
    if is_short && matches!(foot, Foot::Contenders) {
        // A short has its question for a title, and its contenders beside the caption.
        (caption.headline, foot) = (std::mem::take(&mut caption.detail), Foot::Nothing);
    }
    let is_grand = matches!(foot, Foot::Contenders | Foot::Figures);
    let card = Bounds { min: place.min - Vec2::Y * if is_grand && !is_short { TALLER } else { 0.0 }, ..place };
    list.faded(opacity, |list| {
        if is_grand {
            list.fill(card.grown(2.0), 12.0, theme::GOLD);
        }
        if is_grand || !is_short {
            list.fill(card, 10.0, theme::PANEL);
        }
        let radius = (card.size().y * 0.34).min(card.size().x * 0.062).round();
        for (realm, x) in caption.realms.into_iter().zip([card.min.x + 12.0 + radius, card.max.x - 12.0 - radius]) {
            if let Some(realm) = realm.or(caption.realms[0].filter(|_| is_grand)) {
                emblem::draw(list, view.cursor, realm, vec2(x, card.centre().y), radius);
            }
        }
        let sides = if caption.realms[0].is_some() { 2.0 * radius + 22.0 } else { 16.0 };
        let inner = Bounds { min: card.min + vec2(sides, 7.0), max: card.max - vec2(sides, 9.0) };
        let height = match foot {
            Foot::Nothing => 0.0,
            Foot::Odds(_) | Foot::Figures => 16.0,
            Foot::Contenders => 30.0,
        };
        let (words, bottom) = inner.split_at_y(inner.max.y - height);
        let (top, middle) =
            words.split_at_y(words.min.y + words.size().y * if caption.detail.is_empty() { 1.0 } else { 0.6 });
        let size = (words.size().y * 0.42).clamp(18.0, 34.0).min(if is_grand { 34.0 } else { 27.0 }).round();
        let colour = if matches!(foot, Foot::Figures) { theme::GOLD } else { theme::TEXT };
        list.paragraph(&caption.headline, top, Style::new(size).bold().colour(colour).centred());
        list.paragraph(
            &caption.detail,
            middle,
            Style::new((size * 0.64).round().clamp(13.0, 17.0)).colour(theme::TEXT.mix(theme::MUTED, 0.4)).centred(),
        );
        match foot {
            Foot::Nothing => {}
            Foot::Odds(odds) => draw_odds(list, odds, bottom),
            Foot::Contenders => draw_contenders(list, view, bottom),
            Foot::Figures => {
                list.paragraph(&view.game.figures().phrase(view.language), bottom, Style::new(12.0).muted().centred());
            }
        }
    });
}

fn draw_odds(list: &mut ShapeList, odds: f64, row: Bounds) {
    let style = Style::new(12.0).bold();
    list.gauge(
        Bounds::centred(row.centre(), vec2(row.size().x - 88.0, 8.0)),
        odds as f32,
        [theme::ATTACKER, theme::DEFENDER],
    );
    list.text(&percent(odds), vec2(row.min.x + 38.0, row.centre().y), style.right().within(38.0));
    list.text(&percent(1.0 - odds), vec2(row.max.x - 38.0, row.centre().y), style.within(38.0));
}

fn draw_contenders(list: &mut ShapeList, view: &View, row: Bounds) {
    let now = view.playing().map(|playing| playing.playhead);
    let favourites = standings::by_chance(view, view.cursor, now, CONTENDERS);
    let width = row.size().x / favourites.len() as f32;
    for (place, standing) in favourites.iter().enumerate() {
        let chance = standings::chance(view, standing.side, now).map(percent);
        let text = [view.cursor.side_name(standing.side, view.language).into()].into_iter().chain(chance).join(" ");
        let style = Style::new(14.0).within(width - 36.0);
        let left = row.min.x + width * (place as f32 + 0.5) - (list.measure(&text, style) + 28.0) / 2.0;
        emblem::draw(list, view.cursor, standing.lead, vec2(left + 12.0, row.centre().y + 2.0), 12.0);
        list.text(&text, vec2(left + 28.0, row.centre().y + 2.0), style);
    }
}
