//! One moment of a campaign as a picture.

use glam::{Vec2, vec2};

use super::anchors::Anchors;
use super::ink::Rim;
use super::labels::{self, Space};
use super::{Camera, Ink, Layout, Lens, Picture, Sheet, Style, Typesetter, chart, overlay, panels, theme};
use crate::campaign::{Conquest, Odds, RealmId};
use crate::game::{Action, Colour, Game, Moment, Narrator, Turn};
use crate::language::{Language, Phrase, percent};
use crate::map::{Bounds, Map, RegionId};

/// A turn shown for less than this many seconds lights up only small areas, so that nothing strobes.
pub const STEADY: f32 = 0.75;
/// The share of the view that counts as a small area.
const SMALL_AREA: f32 = 0.012;
/// The size of the odds on a region that a player may attack.
const BADGE: Vec2 = vec2(42.0, 17.0);
/// A followed town is shown with at least this many regions' width of its surroundings.
const SURROUNDINGS: f32 = 9.0;

/// What to picture, and how.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The game.
    pub game: &'a Game,
    /// The moment of it.
    pub moment: &'a Moment,
    /// The turn to tell of.
    pub turn: Option<&'a Turn>,
    /// The language.
    pub language: Language,
    /// Where everything goes.
    pub layout: &'a Layout,
    /// What is in view.
    pub camera: Camera,
    /// How long the turn stays on the screen.
    pub seconds: f32,
    /// The region under the pointer.
    pub pointed: Option<RegionId>,
    /// The regions that a player may attack, with the odds.
    pub targets: &'a [(RegionId, f64)],
    /// Whether the standings have a column of chances, and the forecast to fill it with.
    pub chances: Option<Option<&'a Odds>>,
    /// Whether the chart goes on past the moment. A video's does not give the ending away.
    pub shows_future: bool,
}

impl<'a> View<'a> {
    /// A still picture of the whole map at a moment.
    pub fn new(game: &'a Game, moment: &'a Moment, layout: &'a Layout, language: Language) -> Self {
        let (turn, camera) = (game.turn_before(moment), Camera::over(moment.map().frame()));
        Self {
            game,
            moment,
            turn,
            language,
            layout,
            camera,
            seconds: f32::MAX,
            pointed: None,
            targets: &[],
            chances: None,
            shows_future: false,
        }
    }

    pub(super) fn narrator(&self) -> Narrator<'a> {
        Narrator { moment: self.moment, language: self.language }
    }

    pub(super) fn lens(&self) -> Lens {
        self.layout.lens(self.camera)
    }
}

/// Makes pictures of one map.
pub struct Illustrator {
    anchors: Anchors,
}

impl Illustrator {
    /// An illustrator for a map.
    pub fn new(map: &Map) -> Self {
        Self { anchors: Anchors::new(map) }
    }

    /// The whole picture.
    pub fn picture(&self, view: &View, typesetter: &mut Typesetter) -> Picture {
        let (moment, layout, lens, mut sheet) = (view.moment, view.layout, view.lens(), Sheet::new(typesetter));
        let cards = layout.panels.iter().flat_map(|panels| [panels.header, panels.caption]);
        let mut space = Space::new(layout.sea.grown(-2.0), cards.collect());
        overlay::sea_links(&mut sheet, moment.map(), lens, layout.sea);
        overlay::capitals(&mut sheet, moment, lens, layout.sea);

        let clash = view.turn.and_then(Turn::clash);
        let is_steady = view.seconds >= STEADY / 3.0;
        if let Some((arrow, covers)) = clash.and_then(|clash| overlay::arrow(moment.map(), clash, lens, layout.sea)) {
            // In a rush, names hold still and the arrow passes under them.
            covers.into_iter().filter(|_| is_steady).for_each(|cover| space.take(cover));
            sheet.marks.push(arrow);
        }
        for &(target, odds) in view.targets {
            let at = lens.apply(moment.map().region(target).centre);
            if let Some(at) =
                layout.sea.contains(at).then(|| space.claim(at, BADGE, &[0.0, -0.5, 0.5, -1.0, 1.0])).flatten()
            {
                sheet.fill(Bounds::centred(at, BADGE), 6.0, theme::LINE);
                sheet.text(&percent(odds), at, Style::new(11.0).bold().colour(theme::GOLD).centred());
            }
        }
        let mut news: Vec<RealmId> = view
            .turn
            .iter()
            .map(|turn| turn.actor)
            .chain(clash.map(|clash| clash.attack.defender))
            .filter(|_| is_steady)
            .collect();
        if let Some(&(fallen, _)) =
            view.turn.and_then(|turn| turn.fall.as_ref()).filter(|_| is_steady && clash.is_some())
        {
            let (at, style) = (lens.apply(moment.map().region(fallen.capital()).centre), Style::new(13.0).bold());
            _ = layout.sea.contains(at)
                && space.write(&mut sheet, moment.name(fallen, view.language), at, style, &[0.0, 0.7, -0.7, 1.3, -1.3]);
        }
        news.extend(
            view.game
                .followed
                .map(|town| moment.owner(town))
                .filter(|&realm| view.game.followed == Some(realm.capital())),
        );
        labels::draw(&mut sheet, &mut space, &self.anchors, view, &news);

        if let Some(panels) = &layout.panels {
            overlay::credit(&mut sheet, moment.map(), view.language, layout.sea);
            panels::draw(&mut sheet, view, panels);
            chart::draw(&mut sheet, view, panels.chart);
        }
        Picture { lens, sea: layout.sea, inks: inks(view), marks: sheet.marks }
    }
}

/// Each region in its realm's colour, with the actor red and the defender blue.
fn inks(view: &View) -> Vec<Ink> {
    let (moment, square_scale) = (view.moment, view.lens().scale.powi(2));
    let ink = |realm: RealmId| Ink {
        bloc: moment.livery(realm).bloc,
        ..Ink::new(moment.livery(realm).colour(), realm.capital().0, moment.holding(realm).area() * square_scale)
    };
    let mut inks: Vec<Ink> = moment.map().ids().map(|region| ink(moment.owner(region))).collect();
    view.turn.inspect(|turn| light(&mut inks, turn, view));
    let targets = view.targets.iter().map(|&(region, _)| region);
    for region in targets.clone().chain(view.game.followed) {
        inks[region.index()].rim = Some(Rim::Gold);
    }
    targets.for_each(|region| inks[region.index()].hatched = true);
    view.pointed.inspect(|region| inks[region.index()].rim = Some(Rim::White));
    inks
}

/// Colours the two sides as they stood when the turn began. What changes hands is hatched.
fn light(inks: &mut [Ink], turn: &Turn, view: &View) {
    let (moment, map) = (view.moment, view.moment.map());
    let room = view.layout.sea.size().element_product() * SMALL_AREA / view.lens().scale.powi(2);
    let may_flash = |area: f32| view.seconds >= STEADY || area < room;
    let mut light_realm = |realm: RealmId, colour: Colour, front: RegionId, area: f32| {
        if may_flash(area) {
            map.ids()
                .filter(|&region| moment.owner(region) == realm)
                .for_each(|region| inks[region.index()].colour = colour);
        } else if may_flash(map.region(front).drawn_area) {
            inks[front.index()].colour = colour;
        }
    };
    let taken: f32 = turn.changes.iter().map(|change| map.region(change.region).drawn_area).sum();
    match turn.action {
        Action::Edit(_) => {}
        Action::Attack(clash) => {
            let (defender, target) = (clash.attack.defender, clash.attack.target);
            let area = moment.holding(defender).area() + taken;
            light_realm(turn.actor, theme::ATTACKER, clash.from, moment.holding(turn.actor).area());
            light_realm(defender, theme::DEFENDER, target, area);
            for change in turn.changes.iter().filter(|_| may_flash(area)) {
                let weight = Ink::new(theme::DEFENDER, 0, area * view.lens().scale.powi(2)).weight;
                inks[change.region.index()] = Ink {
                    colour: theme::DEFENDER,
                    realm: defender.capital().0,
                    bloc: moment.livery(defender).bloc,
                    weight,
                    hatched: true,
                    rim: None,
                };
            }
            inks[target.index()].hatched |= moment.setup().rules.conquest == Conquest::Region && clash.won.is_none();
        }
        _ => light_realm(turn.actor, theme::ATTACKER, turn.actor.capital(), moment.holding(turn.actor).area()),
    }
}

/// The part of the map that tells a town's story: its own realm, or while it has none, its neighbourhood.
pub fn around_town(moment: &Moment, town: RegionId) -> Bounds {
    let own = moment.map().ids().filter(|&region| moment.owner(region).capital() == town);
    around(moment.map(), own.chain([town]))
}

/// The part of the map where a turn happens.
pub fn around_turn(map: &Map, turn: &Turn) -> Bounds {
    let fought = turn.clash().map_or([turn.actor.capital(); 2], |clash| [clash.from, clash.attack.target]);
    around(map, turn.changes.iter().map(|change| change.region).chain(fought))
}

fn around(map: &Map, regions: impl Iterator<Item = RegionId>) -> Bounds {
    let grain = super::ink::grain(map, 1.0);
    let own = |id| Bounds::centred(map.region(id).centre, Vec2::splat(map.region(id).drawn_area.sqrt() * 1.5));
    let part = regions.map(own).fold(Bounds::EMPTY, Bounds::union);
    part.grown(part.size().max_element() * 0.15 + grain)
        .union(Bounds::centred(part.centre(), Vec2::splat(grain * SURROUNDINGS)))
}

/// The card that closes a video: who won, and the figures to replay it by.
pub fn closing_card(sheet: &mut Sheet, view: &View) {
    let Some(outcome) = view.game.outcome_at(view.moment) else { return };
    let (sea, language) = (view.layout.sea, view.language);
    let size = vec2((sea.size().x - 32.0).min(620.0), 104.0);
    let card = view
        .layout
        .panels
        .filter(|panels| panels.caption.min.y > panels.header.max.y)
        .map_or(Bounds::centred(vec2(sea.centre().x, sea.max.y - 84.0), size), |panels| panels.caption);
    let room = card.size().x - 32.0;
    sheet.fill(card.grown(2.0), 10.0, theme::GOLD);
    sheet.fill(card, 8.0, theme::PANEL);
    sheet.text(
        &view.narrator().outcome(outcome),
        card.centre() - Vec2::Y * 14.0,
        Style::new(30.0).bold().colour(theme::GOLD).centred().within(room),
    );
    sheet.text(
        &view.game.figures().phrase(language),
        card.centre() + Vec2::Y * 23.0,
        Style::new(15.0).centred().within(room),
    );
}
