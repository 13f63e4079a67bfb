//! Tables whose fields are separated by commas, semicolons, tabs or spaces.

mod fields;
mod labels;

pub(super) use fields::Separator;
use labels::{Headings, symbols_of};

use crate::format::interpret::{CellSink, CellSyntax, FLOORS, Names, Place, Spelling, Symbol, SymbolGrid};
use crate::format::syntax::Format;
use crate::format::syntax::lines::{Body, Line, SizeHeader, Text, has_word};
use crate::format::{Input, Parsed, ReadError, Setting, Settings};

pub const FORMAT: Format =
    Format { names: &["table", "csv", "tsv", "tiled"], takes: &[Setting::Lines], detect, read };

/// How many lines are looked at to find the separator.
const SAMPLE: usize = 200;

fn detect(input: &Input<'_>, settings: &Settings) -> bool {
    let Some(file) = Text::preview(input) else { return false };
    let Ok(lines) = file.lines() else { return false };
    match explicit_separator(&lines) {
        Some(separator) => !is_named(separator, &settings.names),
        None => is_spaced(&body_of(&lines, settings, Separator::Space)),
    }
}

/// Whether the separator is named as a symbol. In `1,2` or `#,X` a comma only parts others.
fn is_named(separator: Separator, names: &Names) -> bool {
    names.0.iter().any(|(_, list, _)| match separator {
        Separator::Comma => {
            list.split([',', '\n']).any(str::is_empty)
                && !list.contains(|symbol: char| symbol.is_ascii_digit())
        }
        _ => list.contains(separator.char()) && !list.contains(|symbol: char| symbol.is_ascii_digit()),
    })
}

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let file = Text::read_rows(input)?;
    let lines = file.lines()?;
    let mut table = Table::new(&lines, settings);
    table.body.refuse_second_title()?;
    let separator = table.separator;
    let is_cell = |symbol: &Symbol| {
        let symbols = table.body.filled().flat_map(|line| symbols_of(line, separator));
        symbols.filter(|other| other == symbol).count() > 1 || settings.names.has(symbol, Spelling::Fields)
    };
    let may_have_labels = !table.body.is_exact && !settings.is_format("tiled");
    let found =
        if may_have_labels { Headings::find(&table.body, separator, is_cell) } else { Headings::default() };
    // Labels both above and beside the cells are surer than a size.
    let header = match found.has_header && found.has_index {
        true => None,
        false => SizeHeader::take(&mut table.body, |row| separator.fields(row).count())?,
    };
    let headings = if header.is_some() { Headings::default() } else { found };

    let mut symbols = SymbolGrid::new(CellSyntax::Table);
    table.push_cells(headings, &mut symbols)?;
    let top = table.body.filled().next().map_or(1, |line| line.number);
    for (is_left_out, part) in
        [(headings.has_header, "row"), (headings.has_index || table.has_named_columns_and_index, "column")]
    {
        if is_left_out {
            table.body.note(format!("the first {part} counts upward, and is left out as labels"), top);
        }
    }
    table.body.finish(symbols.interpret(separator.table_name(), settings)?, header)
}

/// Reads a table of costs. They often count upward, so only a known shape can show labels without a corner.
pub fn read_values(
    lines: &[Line<'_>],
    rows: usize,
    cols: usize,
    sink: &mut impl CellSink,
) -> Result<(), ReadError> {
    let table = Table::new(lines, &Settings::default());
    let found = Headings::find(&table.body, table.separator, |_| false);
    let width =
        |line: Line<'_>| table.separator.fields(line.text).filter(|field| !field.text.is_empty()).count();
    let has_spare_row = table.body.filled().filter(|&line| width(line) > 0).count() == rows + 1;
    let has_spare_col = table.body.filled().map(width).max() == Some(cols + 1);
    let headings = Headings {
        has_header: found.has_header && has_spare_row,
        has_index: found.has_index && has_spare_col,
    };
    table.push_cells(headings, sink)
}

struct Table<'a> {
    body: Body<'a>,
    separator: Separator,
    /// The line above the body names the columns and leaves the corner empty, as R's does.
    has_named_columns_and_index: bool,
}

impl<'a> Table<'a> {
    fn new(lines: &'a [Line<'a>], settings: &Settings) -> Self {
        let separator = explicit_separator(lines).unwrap_or(Separator::Space);
        let body = body_of(lines, settings, separator);
        let title = body.lines.first().and_then(|first| lines[..first.number - lines[0].number].last());
        let has_named_columns_and_index = title.is_some_and(|title| {
            let mut names = separator.fields(title.text).map(|field| field.text);
            let counts = |(index, line): (usize, Line<'_>), from| {
                separator.fields(line.text).next().is_some_and(|field| field.text.parse() == Ok(index + from))
            };
            names.next() == Some("")
                && names.all(|name| !name.is_empty())
                && [0, 1].into_iter().any(|from| body.filled().enumerate().all(|row| counts(row, from)))
        });
        Table { body, separator, has_named_columns_and_index }
    }

    fn push_cells(&self, headings: Headings, sink: &mut impl CellSink) -> Result<(), ReadError> {
        let separator = self.separator;
        let has_text = |line: &Line<'_>| separator.fields(line.text).any(|field| !field.text.is_empty());
        let header =
            self.body.filled().find(has_text).filter(|_| headings.has_header).map_or(0, |line| line.number);
        let skipped = usize::from(headings.has_index || self.has_named_columns_and_index);
        // A line of tabs is a row of empty cells, but a line with no separator is no row at all.
        let is_row =
            |line: &&Line<'_>| !line.is_blank() || (separator == Separator::Tab && line.text.contains('\t'));
        for line in self.body.lines.iter().filter(is_row).filter(|line| line.number > header) {
            for field in separator.fields(line.text).skip(skipped) {
                sink.push(separator.symbol(field), Place::Text { line: line.number, column: field.column })?;
            }
            sink.end_row(line.number)?;
        }
        Ok(())
    }
}

fn body_of<'a>(lines: &'a [Line<'a>], settings: &Settings, separator: Separator) -> Body<'a> {
    // A line with words is a damaged row, not a title, if it is mostly values and about as long as a row.
    let mut body = Body::of(lines, settings, |line, row| {
        let filled = |line| separator.fields(line).filter(|field| !field.text.is_empty());
        let words = filled(line).filter(|field| has_word(field.text)).count();
        let values = filled(line).count() - words;
        let is_comment =
            line.trim_ascii_start().starts_with("# ") && !row.trim_ascii_start().starts_with('#');
        let has_named_tiles = settings.is_format("tiled") && filled(line).count() == filled(row).count();
        !is_comment && (has_named_tiles || words <= values && values * 2 >= filled(row).count())
    });
    let names_columns = |line: &Line<'_>| {
        let is_name = |text: &str| {
            !settings.names.has(&Symbol::parse(text), Spelling::Whole)
                && text.starts_with(char::is_alphabetic)
                && text.ends_with(|last: char| last.is_ascii_digit())
        };
        separator.fields(line.text).filter(|field| is_name(field.text)).count() > 1
            && separator.fields(line.text).all(|field| field.text.is_empty() || is_name(field.text))
    };
    // Names such as V1 and c0 have no word in them.
    if let Some(first) = body.filled().next().filter(|first| !body.is_exact && names_columns(first)) {
        body.drop_through(first);
        body.note(format!("line {} is left out as the names of the columns", first.number), first.number);
    }
    body
}

/// The separator that most rows have. Tabs at the ends of a line may be an indent, so they do not count.
fn explicit_separator(lines: &[Line<'_>]) -> Option<Separator> {
    let filled =
        || lines.iter().take(SAMPLE).map(|line| line.text.trim_ascii()).filter(|text| !text.is_empty());
    let has_plain_rows = filled().any(|text| !has_word(text));
    let rows = || filled().filter(|text| !has_plain_rows || !has_word(text));
    let uses = |separator: &Separator| rows().filter(|row| row.contains(separator.char())).count();
    // Tabs beside commas only line up the columns.
    let pads = |row: &str| row.contains(",\t") || row.contains("\t,");
    Separator::EXPLICIT
        .into_iter()
        .filter(|&separator| separator != Separator::Tab || !rows().any(pads))
        .find(|separator| uses(separator) > 0 && uses(separator) * 2 >= rows().count())
}

/// Whether spaces separate values here, where in a text maze they would be floor.
fn is_spaced(body: &Body<'_>) -> bool {
    let skipped = usize::from(
        body.filled().nth(1).is_some() && body.filled().next().is_some_and(SizeHeader::resembles),
    );
    let rows = || body.filled().skip(skipped).take(SAMPLE).map(|line| Separator::Space.fields(line.text));
    let symbols = || rows().flatten().map(|field| Symbol::parse(field.text));
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let widths = || rows().map(Iterator::count);
    let is_even = widths().min() == widths().max();
    let has_unspaced_row = rows().any(|mut row| {
        row.clone().count() == 1 && row.all(|field| field.text.len() > 1 && is_digits(field.text))
    });
    let words = symbols().filter(|symbol| matches!(symbol, Symbol::Word(_))).count();
    let has_number = symbols().any(|symbol| symbol.number().is_some_and(|number| number != 1.0 || is_even));
    let has_floor = symbols().any(|symbol| symbol.char().is_some_and(|symbol| FLOORS.contains(symbol)));
    let has_several = widths().max() > Some(1);
    let is_column_of_numbers =
        !has_several && words == 0 && has_number && !rows().flatten().any(|field| is_digits(field.text));
    is_column_of_numbers
        || (has_several
            && !has_unspaced_row
            && (if has_number { words * 8 < symbols().count() } else { has_floor && words == 0 }))
}
