//! Text that wraps and shrinks until all of it fits a box.

use glam::vec2;

use super::shape::{ShapeList, Style};
use crate::map::Bounds;

/// The distance from one line to the next, in ems.
const LEADING: f32 = 1.15;
/// Text shrinks no further than this, in points. Its last line is then cut short.
const SMALLEST: f32 = 9.0;

impl ShapeList<'_> {
    /// Adds text at the largest size, up to its style's, at which it fits a box.
    pub fn paragraph(&mut self, text: &str, bounds: Bounds, style: Style) {
        let room = bounds.size();
        let mut size = style.size();
        let lines = loop {
            let most = ((room.y / (size * LEADING)) as usize).max(1);
            let lines = self.wrapped(text, style.sized(size), room.x, most);
            if size <= SMALLEST || lines.iter().all(|line| self.measure(line, style.sized(size)) <= room.x) {
                break lines;
            }
            size = (size * 0.93).floor().max(SMALLEST);
        };
        let top = bounds.centre().y - (lines.len() - 1) as f32 * size * LEADING / 2.0;
        for (place, line) in lines.into_iter().enumerate().filter(|(_, line)| !line.is_empty()) {
            let at = vec2(bounds.min.x + room.x * style.alignment(), top + place as f32 * size * LEADING);
            self.text(line, at, style.sized(size).within(room.x));
        }
    }

    /// Breaks text into at most so many lines. The last has whatever is left, however long that is.
    fn wrapped<'t>(&mut self, text: &'t str, style: Style, width: f32, most: usize) -> Vec<&'t str> {
        let (mut lines, mut rest) = (Vec::new(), text);
        while lines.len() + 1 < most && self.measure(rest, style) > width {
            let breaks = unicode_linebreak::linebreaks(rest).map(|(place, _)| place);
            let Some(end) = breaks.take_while(|&end| self.measure(rest[..end].trim_end(), style) <= width).last()
            else {
                break;
            };
            lines.push(rest[..end].trim_end());
            rest = &rest[end..];
        }
        lines.push(rest);
        lines
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;
    use crate::picture::{Shape, Typesetter};

    #[test]
    fn a_long_title_is_all_there_within_its_box() {
        let bounds = Bounds::new(Vec2::ZERO, vec2(330.0, 40.0));
        let titles = [
            "Which of the hundred and seventy-nine towns of Hokkaido will outlast the rest?",
            "北海道の百七十九市町村のうち、最後まで生き残って天下を統一するのは、いったいどの町なのか？",
        ];
        for title in titles {
            let mut typesetter = Typesetter::default();
            let mut list = ShapeList::new(&mut typesetter);
            list.paragraph(title, bounds, Style::new(26.0).centred());
            let lines = list.shapes.iter().map(|shape| {
                let Shape::Text { run, origin, size, .. } = shape else { panic!("{shape:?}") };
                assert!(bounds.contains(*origin) && origin.x + run.width * size <= bounds.max.x && *size >= 12.0);
                run.text.replace(' ', "")
            });
            assert_eq!(lines.collect::<String>(), title.replace(' ', ""));
        }
    }
}
