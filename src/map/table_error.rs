//! Why a column, a filter or a population table cannot be used.

use crate::language::{Language, Phrase, grouped, say};

/// What is wrong with a table. Rows are counted from 1.
#[derive(Debug)]
pub enum TableFault {
    /// No column has this name.
    UnknownColumn { typed: String, columns: Vec<String> },
    /// A filter's value is in no record.
    UnknownValue { column: String, typed: String, values: Vec<String> },
    /// No record passes all the filters at once.
    NothingLeft,
    /// The realm column leaves fewer than two realms.
    TooFewRealms { column: String },
    /// The realm column gives the records of one region to different realms.
    SplitRegion { column: String, region: String, values: [String; 2] },
    /// The population column has no numbers.
    NotNumbers { column: String },
    /// Wards were to be merged in a map without Japanese municipality codes.
    NoWardCodes,
    /// The table is neither CSV nor a workbook.
    NotATable(String),
    /// No column of the table has the map's codes or names.
    NothingMatches { example: String },
    /// Several columns of the table could be the population, or none.
    WhichColumn { columns: Vec<String> },
    /// Two rows of the table give one region different populations.
    RowsDisagree { region: String, rows: [usize; 2] },
    /// By this line, the table has more than so many columns or cells.
    TooLarge { line: usize, columns: usize, cells: usize },
    /// A quote that opens on this line takes in the rest of the table.
    UnclosedQuote { line: usize },
    /// A cell among the populations cannot be read as one.
    Figure { line: usize, cell: String, fault: FigureFault },
}

/// Why a cell gives no population.
#[derive(Clone, Copy, Debug)]
pub enum FigureFault {
    /// It has digits, but is no number that a population could be.
    Unreadable,
    /// A comma with no quotes around it has split it, or a cell before it.
    Split,
    /// Its dot or comma could mark either thousands or decimals.
    UnclearMark,
    /// It is a fraction, and no unit is given.
    NoUnit,
}

impl Phrase for TableFault {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::UnknownColumn { typed, columns } => {
                say!(language, "fault-column", typed, hint = language.suggest(typed, columns))
            }
            Self::UnknownValue { column, typed, values } => {
                say!(language, "fault-value", column, typed, hint = language.suggest(typed, values))
            }
            Self::NothingLeft => say!(language, "fault-nothing-left"),
            Self::TooFewRealms { column } => say!(language, "fault-too-few-realms", column),
            Self::SplitRegion { column, region, values: [one, other] } => {
                say!(language, "fault-split-region", column, region, one, other)
            }
            Self::NotNumbers { column } => say!(language, "fault-not-numbers", column),
            Self::NoWardCodes => say!(language, "fault-no-ward-codes"),
            Self::NotATable(cause) => say!(language, "fault-not-a-table", cause),
            Self::NothingMatches { example } => say!(language, "fault-nothing-matches", example),
            Self::WhichColumn { columns } if columns.is_empty() => say!(language, "fault-no-numbers"),
            Self::WhichColumn { columns } => say!(language, "fault-which-column", columns = language.list(columns, 12)),
            Self::RowsDisagree { region, rows: [first, second] } => {
                say!(language, "fault-rows-disagree", region, first, second)
            }
            Self::TooLarge { line, columns, cells } => {
                say!(language, "fault-table-too-large", line, columns = grouped(*columns), cells = grouped(*cells))
            }
            Self::UnclosedQuote { line } => say!(language, "fault-unclosed-quote", line),
            Self::Figure { line, cell, fault } => {
                let key = match fault {
                    FigureFault::Unreadable => "fault-figure-unreadable",
                    FigureFault::Split => "fault-figure-split",
                    FigureFault::UnclearMark => "fault-figure-mark",
                    FigureFault::NoUnit => "fault-figure-no-unit",
                };
                say!(language, key, line, cell)
            }
        }
    }
}
