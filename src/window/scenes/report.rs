//! The end of a campaign: who won, the whole chart and the story of the war.

use std::sync::Arc;

use egui::{Key, RichText, Ui};
use glam::{Vec2, vec2};

use crate::campaign::random_seed;
use crate::game::{Chapter, Game, Story};
use crate::language::{Language, Phrase};
use crate::map::Bounds;
use crate::picture::{Image, Layout, PanelSet, Picture, PictureBuilder, ShapeList, Style, View, chart, minimap, theme};
use crate::show::{Beat, Caption, Show};
use crate::window::dialogs::ExportAs;
use crate::window::scene::{Exit, Scene, Transition};
use crate::window::session::Handle;
use crate::window::shared::Shared;
use crate::window::{keyboard, style, widgets};

const WIDEST: f32 = 1180.0;
const COLUMN: f32 = 340.0;
/// The lines in each chapter.
const LINES: usize = 6;

/// The most turning points, the least width of each, and the height of their row.
const TURNING_POINTS: usize = 6;
const TURNING_POINT: Vec2 = vec2(145.0, 136.0);

pub struct Report {
    session: Handle,
    story: Story,
    chart: chart::ChartCache,
    /// The beats that mattered most, each with the map as it left it.
    turning_points: Vec<(Beat, Arc<Image>)>,
    chapters: Option<(Language, Vec<Chapter>)>,
    export: Option<ExportAs>,
}

/// The page, and the heights at which its chart, its turning points, its chapters and its buttons begin.
fn page(size: Vec2) -> (Bounds, [f32; 4]) {
    let page = Bounds::centred(size / 2.0, vec2((size.x - 40.0).min(WIDEST), (size.y - 32.0).min(800.0)));
    let turning_points = page.min.y + 94.0 + page.size().y * 0.14;
    (page, [page.min.y + 84.0, turning_points, turning_points + TURNING_POINT.y + 8.0, page.max.y - 36.0])
}

impl Report {
    pub fn new(session: Handle, show: Show, builder: &PictureBuilder) -> Self {
        let mut cursor = show.game.cursor().clone();
        let turning_points = show.script.turning_points(TURNING_POINTS).into_iter().map(|beat| {
            cursor.seek(show.game.timeline(), beat.turn);
            (beat, builder.small_map(&cursor))
        });
        Self {
            session,
            story: Story::of(show.game),
            turning_points: turning_points.collect(),
            chart: Default::default(),
            chapters: None,
            export: None,
        }
    }

    /// As many of the last turning points as there is room for, each with its place.
    fn turning_points(&self, size: Vec2) -> impl Iterator<Item = (&(Beat, Arc<Image>), Bounds)> {
        let (page, [_, top, ..]) = page(size);
        let count = ((page.size().x / TURNING_POINT.x) as usize).min(self.turning_points.len());
        let width = (page.size().x + 8.0) / count.max(4) as f32;
        let places = (0..count).map(move |place| {
            Bounds::new(vec2(page.min.x + width * place as f32, top), TURNING_POINT.with_x(width - 8.0))
        });
        self.turning_points[self.turning_points.len() - count..].iter().zip(places)
    }

    /// Returns the turn of a line that was clicked.
    fn chapters(&mut self, ui: &mut Ui, game: &Game, language: Language) -> Option<u32> {
        self.chapters.take_if(|(own, _)| *own != language);
        let (_, chapters) =
            self.chapters.get_or_insert_with(|| (language, self.story.chapters(game, game.narrator(language), LINES)));
        let count = ((ui.available_width() / COLUMN) as usize).clamp(1, 3);
        let mut clicked = None;
        ui.spacing_mut().item_spacing.x = 20.0;
        ui.columns(count, |columns| {
            for (place, chapter) in chapters.iter().enumerate() {
                let ui = &mut columns[place % count];
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.spacing_mut().button_padding = egui::vec2(4.0, 3.0);
                ui.spacing_mut().interact_size.y = 22.0;
                ui.add(
                    egui::Label::new(
                        RichText::new(&chapter.title).font(style::bold(14.0)).color(style::colour(theme::GOLD)),
                    )
                    .truncate(),
                );
                ui.add_space(5.0);
                for (turn, margin, text) in &chapter.lines {
                    let line = egui::Button::new(RichText::new(text).size(13.0))
                        .right_text(RichText::new(margin).small().weak());
                    if keyboard::followed(ui.add(line.frame_when_inactive(false).truncate())).clicked() {
                        clicked = Some(*turn);
                    }
                }
                // Side by side, a short chapter is padded so that the next headings line up.
                let spare = if count > 1 { LINES.saturating_sub(chapter.lines.len()) } else { 0 };
                ui.add_space(16.0 + 23.0 * spare as f32);
            }
        });
        clicked
    }
}

impl Scene for Report {
    fn input(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        let handle = self.session.clone();
        let (page, [.., chapters, buttons]) = page(shared.screen.size);
        let game = &mut handle.borrow_mut().game;
        let was_exporting = self.export.is_some();
        self.export.take_if(|export| export.show(ui, shared, game));
        let [fresh, same, review, export, title] =
            widgets::along(ui, Bounds { min: vec2(page.min.x, buttons), ..page }, |ui| {
                if !was_exporting {
                    keyboard::focus_here(ui);
                }
                let fresh = widgets::primary(ui, shared.text("result-new"));
                let [same, review, export, title] = ["result-same", "result-review", "result-export", "to-title"]
                    .map(|key| widgets::button(ui, shared.text(key)));
                [fresh, same, review, export, title]
            });
        let list = Bounds { min: vec2(page.min.x, chapters), max: vec2(page.max.x, buttons - 8.0) };
        let clicked =
            widgets::within(ui, list, |ui| widgets::scrolling(ui, |ui| self.chapters(ui, game, shared.language)));
        let pictured = self.turning_points(shared.screen.size).find(|((beat, _), place)| {
            let response = ui.interact(widgets::rect(*place), ui.scope_id().with(beat.turn), egui::Sense::CLICK);
            response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
        });
        let clicked = pictured.map(|((beat, _), _)| beat.turn).or(clicked);
        if export {
            self.export = Some(ExportAs::video(game, shared));
        }
        if fresh || same {
            return Some(Transition::start(game.again(if same { game.seed() } else { random_seed() })));
        } else if title {
            return Some(Exit::Title.into());
        }
        if let Some(turn) = clicked {
            game.seek(turn);
        }
        (review || clicked.is_some() || !was_exporting && keyboard::pressed(ui, Key::Escape)).then_some(Transition::POP)
    }

    fn draw(&mut self, shared: &mut Shared) -> Picture {
        let game = &self.session.borrow().game;
        let language = shared.language;
        let (page, [top, bottom, ..]) = page(shared.screen.size);
        let Some(outcome) = game.outcome() else { return Picture::default() };
        let verdict = game
            .player
            .and_then(|player| game.state().has_won(player.realm))
            .map(|won| shared.text(if won { "result-won" } else { "result-lost" }));
        let facts =
            verdict.into_iter().chain([game.setup().map.title().get(language).into(), game.figures().phrase(language)]);
        let mut list = ShapeList::new(&mut shared.typesetter);
        let room = page.size().x;
        list.text(
            &game.narrator(language).outcome(outcome),
            page.min + Vec2::Y * 22.0,
            Style::new(34.0).bold().within(room),
        );
        list.text(
            &facts.collect::<Vec<_>>().join(" · "),
            page.min + Vec2::Y * 60.0,
            Style::new(15.0).muted().within(room),
        );
        let layout = Layout::new(&game.setup().map, page.size(), PanelSet::None);
        let view = View {
            shows_future: true,
            shows_flags: shared.settings.flags,
            ..View::new(game, game.cursor(), &layout, language)
        };
        chart::draw(
            &mut list,
            &view,
            &self.chart,
            Bounds { min: vec2(page.min.x, top), max: vec2(page.max.x, bottom - 10.0) },
        );
        for ((beat, image), place) in self.turning_points(shared.screen.size) {
            let (map, words) = place.split_at_y(place.max.y - 34.0);
            list.fill(place, 8.0, theme::PANEL);
            minimap::on_card(&mut list, image.clone(), map);
            let caption = Caption::of(beat, game, game.narrator(language), "");
            list.paragraph(&caption.headline, words.grown(-3.0), Style::new(12.0).centred());
        }
        Picture { shapes: list.shapes, ..Picture::default() }
    }
}
