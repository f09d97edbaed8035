//! Which column of a table of contestants is which.

use itertools::Itertools;

use super::degrees::{self, Axis};
use super::headed::Headed;
use super::places::Places;
use super::role::Role;
use crate::campaign::{emblem_file, typed_colour};
use crate::language::fold;
use crate::map::looks_like_words;

/// A column with no known heading is taken for a role if this share of its cells fit the role.
const MOST_CELLS: f64 = 0.8;

/// Finds the column of each role but the place: by its heading, or else by its cells.
pub fn assign_roles(table: &mut Headed) {
    let by_cells = |test: fn(&str) -> bool| {
        move |table: &Headed| table.unassigned().find(|&index| table.share(index, |_, cell| test(cell)) >= MOST_CELLS)
    };
    // Of `Team` and `Player`, or `School` and `Name`, the names are the column that does not repeat itself.
    table.assign(Role::Name, |table| {
        table.headed_as(Role::Name).into_iter().find_or_first(|&index| table.is_unique(index))
    });
    if table.column(Role::Place).is_none() {
        for (role, axis) in [(Role::Latitude, Axis::Latitude), (Role::Longitude, Axis::Longitude)] {
            // `x` and `y` may be anything.
            let fits = |table: &Headed, index| {
                table.heading(index).len() > 1
                    || table.share(index, |_, cell| degrees::parse(cell, axis).is_some()) > 0.5
            };
            table.assign(role, |table| table.headed_as(role).into_iter().find(|&index| fits(table, index)));
        }
        if !table.is_decided(Role::Latitude)
            && !table.is_decided(Role::Longitude)
            && let Some([north, east]) = unheaded_coordinates(table)
        {
            table.assign(Role::Latitude, |_| Some(north));
            table.assign(Role::Longitude, |_| Some(east));
        }
    }
    for role in [Role::JapaneseName, Role::SecondName, Role::Colour, Role::Strength, Role::Team] {
        table.assign_by_heading(role);
    }
    table.assign(
        Role::Colour,
        by_cells(|cell| cell.starts_with('#') && cell.len() == 7 && typed_colour::parse(cell).is_ok()),
    );
    table.assign(Role::Emblem, |table| {
        let names_files = |&index: &usize| table.share(index, |_, cell| cell.contains('.')) > 0.0;
        table.headed_as(Role::Emblem).into_iter().find(names_files)
    });
    table.assign(Role::Emblem, by_cells(emblem_file::is_named_as_one));
    table.assign(Role::Name, by_cells(looks_like_words));
    table.assign(Role::Name, |table| table.unassigned().next().or(table.column(Role::Place)));
    table.assign(Role::SecondName, like_the_names);
}

/// Two columns side by side whose cells are degrees to several decimal places.
fn unheaded_coordinates(table: &Headed) -> Option<[usize; 2]> {
    let is_precise =
        |cell: &str| cell.contains('°') || cell.split_once(['.', ',']).is_some_and(|(_, decimals)| decimals.len() > 1);
    let has = |index, axis| {
        table.share(index, |_, cell| is_precise(cell) && degrees::parse(cell, axis).is_some()) >= MOST_CELLS
    };
    table
        .unassigned()
        .tuple_windows()
        .map(|(north, east)| [north, east])
        .find(|&[north, east]| east == north + 1 && has(north, Axis::Latitude) && has(east, Axis::Longitude))
}

/// A column whose cells are mostly a part of the names, as "Norwich" is of "Norwich City", and never the same twice.
fn like_the_names(table: &Headed) -> Option<usize> {
    let places = table.headed_as(Role::Place);
    let likeness = |index: usize| {
        table.share(index, |row, cell| {
            looks_like_words(cell) && fold(table.cell(Role::Name, row).unwrap_or_default()).contains(&fold(cell))
        })
    };
    let candidates = table.unassigned().filter(|index| !places.contains(index)).filter(|&index| table.is_unique(index));
    candidates
        .map(|index| (likeness(index), index))
        .filter(|&(share, _)| share >= 0.5)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, index)| index)
}

/// Of the columns headed as places, the one that is most often on the map, or else any that nearly always is.
pub fn place_column(table: &Headed, places: &Places) -> Option<usize> {
    let fit = |index| table.share(index, |_, cell| degrees::pair(cell).is_some() || !places.matches(cell).is_empty());
    let is_words = |&index: &usize| {
        table.share(index, |_, cell| looks_like_words(cell) || degrees::pair(cell).is_some()) >= MOST_CELLS
    };
    let headed = table
        .headed_as(Role::Place)
        .into_iter()
        .map(|index| (fit(index), index))
        .rev()
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let unheaded =
        || table.unassigned().chain(table.column(Role::Name)).filter(is_words).find(|&index| fit(index) >= MOST_CELLS);
    // A column that is headed as places and names none is kept, so that the user is told.
    headed
        .filter(|&(share, _)| share > 0.0)
        .map(|(_, index)| index)
        .or_else(unheaded)
        .or(headed.map(|(_, index)| index))
}
