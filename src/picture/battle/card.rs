//! The card of a tile and of a unit: its costs, what it beats, what beats it, and its special rules.

use glam::{Vec2, vec2};
use itertools::Itertools;

use super::board::colour;
use super::view::BattleView;
use crate::game::Colour;
use crate::language::{Language, Phrase, grouped, say};
use crate::map::Bounds;
use crate::picture::{Shape, ShapeList, Style, theme};
use crate::tactics::{Class, FULL_HEALTH, Kind, Tile, Unit};

/// So many kinds are named that a unit beats, and that beat it.
const NAMED: usize = 3;
const LINE: f32 = 16.0;

/// What a card is of.
#[derive(Clone, Copy)]
pub struct Card {
    /// The tile.
    pub tile: Tile,
    /// The unit, if there is one. It may be one that has yet to be built.
    pub unit: Option<Unit>,
}

/// What sets a kind apart, in a sentence for each thing.
fn special_rules(kind: Kind, language: Language) -> String {
    let rules = [
        (kind.captures(), "rule-captures"),
        (kind.sets_up(), "rule-sets-up"),
        (kind.dives(), "rule-dives"),
        (kind.has_sonar(), "rule-sonar"),
        (kind.class() == Class::Air, "rule-flies"),
        (kind.is_transport(), if kind.carries(Kind::TANK) { "rule-carries-land" } else { "rule-carries-foot" }),
        (!kind.is_armed(), "rule-unarmed"),
    ];
    rules.into_iter().filter(|&(holds, _)| holds).map(|(_, key)| say!(language, key)).join(" ")
}

impl BattleView<'_> {
    /// Draws a card from the top of a box, and returns where it ends.
    pub(super) fn card(&self, list: &mut ShapeList, Card { tile, unit }: Card, bounds: Bounds) -> f32 {
        let (state, language, width) = (self.state, self.language, bounds.size().x);
        let board = state.board();
        let small = Style::new(12.0).within(width);
        let terrain = board.terrain[tile];
        let ground = terrain.phrase(language);
        let ground =
            board.places.get(&tile).map_or(ground.clone(), |name| format!("{} · {ground}", name.get(language)));
        let defence = terrain.defence(unit.map_or(Class::Foot, |unit| unit.kind.class()));
        list.text(&say!(language, "tile-facts", terrain = ground, defence), bounds.min + Vec2::Y * 8.0, small.muted());
        let top = bounds.min + Vec2::Y * 20.0;
        let Some(Unit { kind, team, health, rank, .. }) = unit else { return top.y };

        let picture = Bounds::new(top, Vec2::splat(36.0));
        list.fill(picture, 6.0, theme::RAISED.shaded(0.45));
        list.shapes.push(Shape::Art {
            name: kind.name(),
            bounds: picture.grown(-2.0),
            team: colour(state, team),
            tint: Colour::WHITE,
            is_mirrored: false,
        });
        let name = format!("{}  {health}", kind.phrase(language));
        let used = list.text(&name, top + vec2(44.0, 9.0), Style::new(15.0).bold().within(width - 44.0));
        list.text(&format!("/{FULL_HEALTH}"), top + vec2(45.0 + used, 10.0), small.muted());
        list.text(&"★".repeat(rank.into()), bounds.min + vec2(width, 8.0), small.right().colour(theme::GOLD));
        let [near, far] = kind.range();
        let range = if near == far { near.to_string() } else { format!("{near}–{far}") };
        let mut facts = vec![say!(language, "card-moves", moves = kind.moves())];
        facts.extend(kind.is_armed().then(|| say!(language, "card-range", range)));
        facts.extend(board.has_fog.then(|| say!(language, "card-sight", sight = kind.sight())));
        facts.extend((kind != Kind::CIVILIAN).then(|| say!(language, "card-price", price = grouped(kind.price()))));
        // Those that do not fit beside the picture go under it.
        let fits = |count: &usize| list.measure(&facts[..*count].join(" · "), Style::new(11.0)) <= width - 44.0;
        let (beside, under) = facts.split_at((1..=facts.len()).rfind(fits).unwrap_or(1));
        list.text(&beside.join(" · "), top + vec2(44.0, 28.0), small.muted().within(width - 44.0));
        let mut y = top.y + 40.0;
        if !under.is_empty() {
            list.text(&under.join(" · "), vec2(top.x + 44.0, y + 3.0), small.muted().within(width - 44.0));
            y += LINE - 3.0;
        }
        let named =
            |kinds: &mut dyn Iterator<Item = Kind>| kinds.take(NAMED).map(|kind| kind.phrase(language)).collect_vec();
        for (key, kinds) in [("card-beats", named(&mut kind.beats())), ("card-counters", named(&mut kind.counters()))] {
            if !kinds.is_empty() {
                let kinds = language.list(&kinds, NAMED);
                list.text(&say!(language, key, kinds), vec2(top.x, y + LINE / 2.0), small);
                y += LINE;
            }
        }
        let rules = special_rules(kind, language);
        let height = (LINE * (list.measure(&rules, Style::new(12.0)) * 1.08 / width).ceil()).min(bounds.max.y - y);
        list.paragraph(&rules, Bounds::new(vec2(top.x, y), vec2(width, height)), Style::new(12.0).colour(theme::GOLD));
        y + height
    }
}
