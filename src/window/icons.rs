//! Square buttons with a drawing on them.

use egui::{Align2, Sense, Shape, Stroke, Ui, vec2};

use super::style;

const SIDE: f32 = 32.0;

#[derive(Clone, Copy)]
pub enum Icon {
    Play,
    Pause,
    Step,
    Back,
    Round,
    Search,
    Menu,
    Letter(&'static str),
}

/// A button whose tooltip says what it does and which key does the same. The keyboard skips it.
pub fn button(ui: &mut Ui, icon: Icon, tooltip: &str) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(SIDE, SIDE), Sense::CLICK);
    let look = ui.style().interact(&response);
    let painter = ui.painter();
    let colour = look.fg_stroke.color;
    let at = |x: f32, y: f32| rect.center() + vec2(x, y);
    let triangle = |base: f32, tip: f32| {
        painter.add(Shape::convex_polygon(vec![at(base, -7.0), at(tip, 0.0), at(base, 7.0)], colour, Stroke::NONE));
    };
    let line = |from: [f32; 2], to: [f32; 2], width: f32| {
        painter.line_segment([at(from[0], from[1]), at(to[0], to[1])], Stroke::new(width, colour));
    };
    let bar = |x: f32, width| line([x, -7.0], [x, 7.0], width);
    painter.rect_filled(rect, look.corner_radius, look.weak_bg_fill);
    match icon {
        Icon::Play => triangle(-5.0, 8.0),
        Icon::Pause => [-3.5, 3.5].into_iter().for_each(|x| bar(x, 4.0)),
        Icon::Step | Icon::Back => {
            let way = if matches!(icon, Icon::Step) { 1.0 } else { -1.0 };
            triangle(-7.0 * way, 4.0 * way);
            bar(6.0 * way, 2.0);
        }
        Icon::Round => [-8.0, 0.5].into_iter().for_each(|x| triangle(x, x + 9.0)),
        Icon::Search => {
            painter.circle_stroke(at(-2.0, -2.0), 5.0, Stroke::new(2.0, colour));
            line([2.0, 2.0], [7.0, 7.0], 2.5);
        }
        Icon::Menu => [-5.0, 0.0, 5.0].into_iter().for_each(|y| line([-7.0, y], [7.0, y], 2.0)),
        Icon::Letter(letter) => {
            _ = painter.text(rect.center(), Align2::CENTER_CENTER, letter, style::bold(17.0), colour);
        }
    }
    response.on_hover_text(tooltip).clicked()
}
