//! Keys, and the keyboard's focus, alike in every scene.

use egui::{Event, FocusDirection, Key, Modifiers, RawInput, Response, Ui};

/// Whether an event is a key or a button going down.
pub fn is_press(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. })
}

/// Takes the presses of a key, repeats included, and returns how many there were.
pub fn presses(ui: &Ui, wanted: Key) -> usize {
    let is_wanted = |event: &Event| match event {
        Event::Key { key, pressed: true, modifiers, .. } => *key == wanted && !modifiers.command && !modifiers.alt,
        _ => false,
    };
    ui.input_mut(|input| {
        let before = input.events.len();
        input.events.retain(|event| !is_wanted(event));
        before - input.events.len()
    })
}

pub fn pressed(ui: &Ui, key: Key) -> bool {
    presses(ui, key) > 0
}

/// Takes the presses of two opposite keys, and returns how many more the first had.
pub fn axis(ui: &Ui, more: Key, less: Key) -> i16 {
    presses(ui, more) as i16 - presses(ui, less) as i16
}

/// Takes the presses of the arrows, and returns the steps to the right and down.
pub fn arrows(ui: &Ui) -> (i16, i16) {
    (axis(ui, Key::ArrowRight, Key::ArrowLeft), axis(ui, Key::ArrowDown, Key::ArrowUp))
}

/// Drops the rest of this frame's input, so that the key that closed a dialog does not reach the scene under it.
pub fn discard_input(ui: &Ui) {
    ui.input_mut(|input| input.events.clear());
}

/// Whether keys are the scene's, and not a dialog's or a focused control's.
pub fn keys_are_free(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none())
        && !egui::Popup::is_any_open(ui)
}

/// Puts the keyboard's focus on the next control, unless something has it.
pub fn focus_here(ui: &Ui) {
    let is_top = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    if is_top
        && ui.is_enabled()
        && ui.memory(|memory| memory.focused().is_none())
        && !egui::Popup::is_any_open(ui)
        && !ui.input(|input| input.pointer.any_down())
    {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
}

pub fn drop_focus(egui: &egui::Context) {
    if let Some(id) = egui.memory(|memory| memory.focused()) {
        egui.memory_mut(|memory| memory.surrender_focus(id));
    }
}

/// Keeps a control in view when the keyboard reaches it.
pub fn followed(response: Response) -> Response {
    // `gained_focus` misses a focus that was moved between frames, as the arrows move it.
    let is_new = |data: &mut egui::util::IdTypeMap| {
        data.get_temp_mut_or_default::<Option<egui::Id>>(egui::Id::unique("followed")).replace(response.id)
            != Some(response.id)
    };
    if response.has_focus() && response.ctx.data_mut(is_new) {
        response.scroll_to_me(None);
    }
    response
}

/// Makes ↓ and ↑ go through a form's controls in order, as Tab does. By itself egui would go to
/// whichever control lies that way, which skips some and never leaves a text field.
pub fn step_through_forms(egui: &egui::Context, input: &mut RawInput) {
    if egui.memory(|memory| memory.focused().is_none()) || egui::Popup::is_any_open(egui) {
        return;
    }
    for event in &mut input.events {
        if let Event::Key { key: key @ (Key::ArrowDown | Key::ArrowUp), pressed, modifiers, .. } = event
            && *pressed
        {
            *modifiers = if *key == Key::ArrowUp { Modifiers::SHIFT } else { Modifiers::NONE };
            *key = Key::Tab;
        }
    }
}

/// Keeps ↓ and ↑ within an open list of rows. They start from the row at `start`.
pub fn step_through_list(ui: &Ui, rows: &[Response], start: usize) {
    let steps = isize::from(axis(ui, Key::ArrowDown, Key::ArrowUp));
    let place = rows.iter().position(Response::has_focus);
    if (steps != 0 || place.is_none()) && !ui.input(|input| input.pointer.any_down()) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        let wanted = place.unwrap_or(start).saturating_add_signed(steps);
        if let Some(row) = rows.get(wanted).or(rows.last()) {
            row.request_focus();
            ui.request_repaint();
        }
    }
}
