//! egui's fonts, sizes and colours, set to match the rest of the game.

use std::sync::Arc;

use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, vec2};

use crate::game::Colour;
use crate::picture::{TYPEFACES, theme};

pub fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

/// The regular family and the bold one.
pub fn families() -> [FontFamily; 2] {
    [FontFamily::Proportional, FontFamily::Name("bold".into())]
}

pub fn bold(size: f32) -> FontId {
    let [_, family] = families();
    FontId::new(size, family)
}

pub fn apply(egui: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    for typeface in &TYPEFACES {
        for (family, font) in families().into_iter().zip(typeface.fonts) {
            let name = format!("{} {family}", typeface.family);
            fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(font)));
            fonts.families.entry(family).or_default().push(name);
        }
    }
    fonts.families.insert(FontFamily::Monospace, fonts.families[&FontFamily::Proportional].clone());
    egui.set_fonts(fonts);
    egui.set_theme(egui::Theme::Dark);
    // A second pass over one frame would see its keys twice.
    egui.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.max_passes = std::num::NonZero::<usize>::MIN;
    });
    egui.all_styles_mut(set_style);
    show_focus(egui, true);
}

/// Rings the control that has the keyboard's focus, or while the mouse is in use, does not.
pub fn show_focus(egui: &egui::Context, is_shown: bool) {
    egui.all_styles_mut(|style| {
        let focused = &mut style.visuals.widgets.active;
        focused.bg_stroke = if is_shown { Stroke::new(1.5, colour(theme::GOLD)) } else { Stroke::NONE };
        focused.bg_fill = colour(theme::RAISED.shaded(if is_shown { 0.12 } else { 0.0 }));
        focused.weak_bg_fill = focused.bg_fill;
    });
}

fn set_style(style: &mut egui::Style) {
    let sizes =
        [(TextStyle::Small, 12.0), (TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Monospace, 14.0)];
    style.text_styles = sizes
        .into_iter()
        .map(|(style, size)| (style, FontId::proportional(size)))
        .chain([(TextStyle::Heading, bold(20.0))])
        .collect();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 7.0);
    spacing.button_padding = vec2(11.0, 6.0);
    spacing.interact_size = vec2(32.0, 28.0);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 11.0;
    spacing.combo_height = 320.0;
    spacing.menu_margin = 10.into();
    spacing.scroll = egui::style::ScrollStyle::solid();

    let visuals = &mut style.visuals;
    let edge = Stroke::new(1.0, colour(theme::RAISED.shaded(0.1)));
    visuals.window_fill = colour(theme::PANEL);
    visuals.panel_fill = colour(theme::PANEL);
    visuals.extreme_bg_color = colour(theme::SEA);
    visuals.window_stroke = edge;
    visuals.weak_text_color = Some(colour(theme::MUTED));
    visuals.slider_trailing_fill = true;
    visuals.selection.bg_fill = colour(theme::GOLD.mix(theme::PANEL, 0.72));
    visuals.selection.stroke = Stroke::new(1.0, colour(theme::GOLD));
    visuals.text_cursor.blink = false;
    // Hinting makes this font's dashes vanish.
    visuals.text_options.font_hinting = false;
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, 0.0, edge),
        (&mut widgets.inactive, 0.0, Stroke::NONE),
        (&mut widgets.hovered, 0.12, Stroke::NONE),
        (&mut widgets.open, 0.12, Stroke::NONE),
        (&mut widgets.active, 0.12, Stroke::NONE),
    ];
    for (state, shade, outline) in states {
        let fill = colour(theme::RAISED.shaded(shade));
        *state = egui::style::WidgetVisuals {
            bg_fill: fill,
            weak_bg_fill: fill,
            bg_stroke: outline,
            fg_stroke: Stroke::new(1.5, colour(theme::TEXT)),
            corner_radius: 6.into(),
            expansion: 0.0,
        };
    }
}
