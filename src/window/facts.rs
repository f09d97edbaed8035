//! What the screens say of one region.

use egui::{RichText, Ui};

use super::{style, widgets};
use crate::game::{Cursor, Side};
use crate::language::{Language, grouped, say};
use crate::map::RegionId;

/// A region's name and its [`facts`].
pub fn tooltip(ui: &mut Ui, language: Language, cursor: &Cursor, id: RegionId) {
    ui.add(egui::Label::new(RichText::new(cursor.place(id, language)).font(style::bold(15.0))).extend());
    facts(ui, language, cursor, id);
}

/// What there is to know about a region.
pub fn facts(ui: &mut Ui, language: Language, cursor: &Cursor, id: RegionId) {
    let region = cursor.map().region(id);
    let realm = cursor.owner(id);
    let people = region.population.map(|people| say!(language, "facts-people", people = grouped(people)));
    let area = region.area_km2.map(|area| {
        if area < 10.0 { format!("{area:.2} km²") } else { format!("{} km²", grouped(area.round() as u64)) }
    });
    let line = |ui: &mut Ui, text: RichText| _ = ui.add(egui::Label::new(text).extend());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = 16.0;

        line(ui, RichText::new(people.into_iter().chain(area).collect::<Vec<_>>().join(" · ")).small().weak());
        ui.horizontal(|ui| {
            widgets::swatch(ui, cursor.colours(realm).colour());
            line(
                ui,
                say!(
                    language,
                    "story-peak",
                    realm = cursor.name(realm, language),
                    count = grouped(cursor.holding(realm).regions)
                )
                .into(),
            );
        });
        if let team @ Side::Team(_) = Side::of(realm, &cursor.setup().sides) {
            line(ui, RichText::new(cursor.side_name(team, language)).small().weak());
        }
    });
}
