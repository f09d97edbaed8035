//! The Data tab: what the loader chose, and how to overrule it.

use egui::Ui;

use super::SetUp;
use crate::language::{Phrase, say};
use crate::map::{Filter, MapOptions, Note, PopulationNote, Report};
use crate::window::path_field::PathField;
use crate::window::shared::Shared;
use crate::window::{files, widgets};

const ENCODINGS: [&str; 10] = [
    "UTF-8",
    "Shift_JIS",
    "EUC-JP",
    "EUC-KR",
    "GBK",
    "Big5",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-874",
];

impl SetUp {
    pub(super) fn data(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(report) = &self.report else { return widgets::note(ui, shared.text("reading-nothing")) };
        let before = self.scenario.options.clone();
        let options = &mut self.scenario.options;
        let columns = || report.columns.clone();
        let fields = [
            ("read-layer", &mut options.layer, Some(report.layer.clone()), report.layers.clone()),
            ("read-name", &mut options.name_column, report.name_column.clone(), columns()),
            ("read-id", &mut options.id_column, report.id_column.clone(), columns()),
            ("read-realm", &mut options.realm_column, report.realm_column.clone(), columns()),
            (
                "read-population",
                &mut options.population_column,
                Some(report.population.phrase(shared.language)),
                report.table_columns.clone().unwrap_or_else(columns),
            ),
            ("read-encoding", &mut options.encoding, Some(report.encoding.into()), ENCODINGS.map(String::from).into()),
        ];
        for (key, option, found, choices) in
            fields.into_iter().filter(|(key, .., choices)| *key != "read-layer" || choices.len() > 1)
        {
            let found = found
                .filter(|_| option.is_none())
                .map_or_else(|| shared.text("automatic"), |found| say!(shared.language, "automatic-as", found));
            let choices = [(None, found)]
                .into_iter()
                .chain(choices.into_iter().map(|choice| (Some(choice.clone()), with_sample(report, choice))));
            // An option from the command line may be spelt unlike any choice.
            let typed = option.clone().unwrap_or_default();
            widgets::labelled(ui, shared.text(key), |ui| widgets::prompted_choice(ui, key, typed, option, choices));
        }
        if options.layer != before.layer || options.encoding != before.encoding {
            *options =
                MapOptions { layer: options.layer.take(), encoding: options.encoding.take(), ..MapOptions::default() };
        }
        let mut is_flipped = options.flip_y.unwrap_or(report.flipped);
        if widgets::switch(ui, &mut is_flipped, shared.text("reading-flip")) {
            options.flip_y = Some(is_flipped);
        }
        if options.merge_wards
            || report.notes.iter().any(|note| matches!(note, Note::Population(PopulationNote::Wards(_))))
        {
            widgets::switch(ui, &mut options.merge_wards, shared.text("reading-wards"));
        }

        widgets::heading(ui, shared.text("reading-table"));
        let table = self.table_path.show(ui, shared, files::TABLES, false);
        if table.is_some() || options.population.is_some() && widgets::button(ui, shared.text("reading-no-table")) {
            self.table_path = table.as_deref().map(PathField::new).unwrap_or_default();
            options.population = table;
            options.population_column = None;
        }
        widgets::heading(ui, shared.text("reading-filter"));
        filter(ui, shared, report, &mut options.filters);
        if *options != before {
            self.reload(shared);
        }
    }
}

/// A choice as it is listed: a column with its first value beside it, and anything else as it is.
fn with_sample(report: &Report, choice: String) -> String {
    let sample = report
        .columns
        .iter()
        .zip(&report.samples)
        .find(|(column, _)| **column == choice)
        .and_then(|(_, values)| values.first());
    sample
        .map_or_else(|| choice.clone(), |sample| format!("{choice} · {}", sample.chars().take(16).collect::<String>()))
}

/// A column, whether to keep or to leave out, and then a switch for each of its values.
fn filter(ui: &mut Ui, shared: &Shared, report: &Report, filters: &mut Vec<Filter>) {
    let id = ui.scope_id().with("filter column");
    let applied = filters
        .first()
        .and_then(|filter| report.columns.iter().position(|column| column.eq_ignore_ascii_case(filter.column_name())));
    let mut index =
        applied.or(ui.data(|data| data.get_temp(id)).flatten()).filter(|&index| index < report.columns.len());
    let columns = [(None, shared.text("reading-everything"))]
        .into_iter()
        .chain(report.columns.iter().cloned().enumerate().map(|(index, column)| (Some(index), column)));
    if widgets::choice(ui, "filter", &mut index, columns) {
        filters.clear();
    }
    ui.data_mut(|data| data.insert_temp(id, index));
    let Some(index) = index else { return };

    let mode = id.with("leaves out");
    let mut leaves_out = filters.first().map(Filter::leaves_out).or(ui.data(|data| data.get_temp(mode))) == Some(true);
    let modes = [(false, shared.text("reading-keep")), (true, shared.text("reading-leave-out"))];
    let mut is_changed = widgets::segments(ui, &mut leaves_out, modes);
    ui.data_mut(|data| data.insert_temp(mode, leaves_out));

    let samples = &report.samples[index];
    let ticked = filters.first().map(|filter| filter.split(|whole| samples.iter().any(|value| value == whole)));
    let mut ticked: Vec<String> = ticked.into_iter().flatten().map(String::from).collect();
    for value in samples {
        let mut is_ticked = ticked.contains(value);
        if widgets::switch(ui, &mut is_ticked, value.clone()) {
            ticked.retain(|other| other != value);
            ticked.extend(is_ticked.then(|| value.clone()));
            is_changed = true;
        }
    }
    if is_changed {
        let filter = if leaves_out { Filter::leaving_out } else { Filter::keeping };
        let shown = (!ticked.is_empty()).then(|| filter(&report.columns[index], &ticked.join(",")));
        // A scenario or the command line may have given more filters than the one that is shown.
        filters.splice(..filters.len().min(1), shown);
    }
}
