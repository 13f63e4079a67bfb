//! The line of names above a list of queries. Names never reorder the columns, but they can show a misreading.

pub const LIST: &str = "write each query as ROW COL ROW COL, and then its number of breaks if it has its own";

/// What a fifth column may be called, in its letters alone and without a word such as `max` or `allowed`.
const BUDGETS: [&str; 7] = ["k", "break", "breaks", "budget", "breakbudget", "bombs", "walls"];
/// Words that name the answer to a query, as in the CSV file that `batch` writes.
const ANSWERS: [&str; 9] =
    ["cost", "expected", "answer", "result", "steps", "dist", "length", "optimal", "moves"];

/// The names, in lower case, each with its column in the line.
pub(super) struct QueryHeader {
    names: Vec<(usize, String)>,
}

impl QueryHeader {
    /// `text` may be a comment, as NumPy writes a header.
    pub fn new(text: &str) -> Self {
        // Names may hold spaces where something else parts them.
        let separators: &[char] = if text.contains([',', ';', '\t']) { &[',', ';', '\t'] } else { &[' '] };
        let (mut names, mut column) = (Vec::new(), 1);
        for field in text.split(separators) {
            let name = field.trim_matches(|symbol: char| !symbol.is_alphanumeric());
            if !name.is_empty() || separators != [' '] {
                names.push((column, name.to_lowercase()));
            }
            column += field.chars().count() + 1;
        }
        names.truncate(names.iter().rposition(|(_, name)| !name.is_empty()).map_or(0, |last| last + 1));
        QueryHeader { names }
    }

    /// Refuses names that show another order, or a fifth that is neither a budget's nor an answer's.
    /// A refusal is the column of the name, and the message.
    pub fn check(&self) -> Result<(), (usize, String)> {
        if !(4..=5).contains(&self.names.len()) {
            return Ok(());
        }
        let is_other = |name: &str| matches!(name, "" | "id" | "index") || is_budget(name);
        let is_goal =
            |name: &str| ["goal", "to_", "to ", "end", "target"].iter().any(|word| name.starts_with(word));
        let misplaced = self.names[..4].iter().enumerate().find(|&(index, (_, name))| {
            is_other(name) || name.contains(["col", "row"][index % 2]) || (index < 2 && is_goal(name))
        });
        if let Some((_, &(column, _))) = misplaced {
            return Err((column, format!("the header shows the columns in another order: {LIST}")));
        }
        match self.names.get(4) {
            Some((column, name)) if !is_budget(name) && !self.has_answers() => {
                let cause = format!("the fifth column is a query's budget, but the header calls it {name:?}");
                Err((*column, format!("{cause}: call it breaks, or delete the column")))
            }
            _ => Ok(()),
        }
    }

    /// Whether the fifth column holds answers, where a budget would be.
    pub fn has_answers(&self) -> bool {
        matches!(&self.names[..], [_, _, _, _, (_, name)] if ANSWERS.iter().any(|word| name.contains(word)))
    }

    pub fn names_x_and_y(&self) -> bool {
        matches!(&self.names[..], [(_, first), (_, second), _, _, ..] if first.contains('x') && second.contains('y'))
    }
}

fn is_budget(name: &str) -> bool {
    let letters: String = name.chars().filter(char::is_ascii_alphabetic).collect();
    let letters = letters.strip_suffix("allowed").unwrap_or(&letters);
    ["", "max", "num", "n", "wall", "allowed"]
        .iter()
        .filter_map(|prefix| letters.strip_prefix(prefix))
        .any(|rest| BUDGETS.contains(&rest))
}
