use super::{Body, Line};

/// The white space that begins every row.
pub struct Indent {
    pub width: usize,
    /// Copying an indented maze often loses the indent of its first line.
    unindented_line: Option<usize>,
}

impl Indent {
    pub fn of(body: &Body<'_>) -> Self {
        if body.is_exact {
            return Indent { width: 0, unindented_line: None };
        }
        let indent = |line: Line<'_>| line.text.len() - line.text.trim_ascii_start().len();
        let length = |line: Line<'_>| line.text.trim_ascii_end().chars().count();
        let width = body.filled().map(indent).min().unwrap_or(0);
        let rest = body.filled().skip(1);
        if let (Some(first), Some(last), Some(rest_width)) =
            (body.filled().next(), rest.clone().skip(1).last(), rest.clone().map(indent).min())
            && indent(first) == 0
            && indent(last) == rest_width
            && length(last) == length(first) + rest_width
            && rest.clone().filter(|&line| length(line) == length(last)).count() * 2 > rest.count()
        {
            return Indent { width: rest_width, unindented_line: Some(first.number) };
        }
        Indent { width, unindented_line: None }
    }

    pub fn strip<'a>(&self, line: Line<'a>) -> &'a str {
        if self.unindented_line == Some(line.number) {
            line.text
        } else {
            line.text.get(self.width..).unwrap_or("")
        }
    }
}
