//! Those of the command's flags that say how to read a file, and that set the playground's rules.

use std::str::FromStr;

use mazebreak::format::{End, Reader};
use mazebreak::internal::{Setting, snake_case};
use mazebreak::{Cell, Query};

use super::maze::{CORNERS, MOVES, OBJECTIVES};

const CELLS: [(&str, Cell); 3] = [("open", Cell::Open), ("wall", Cell::Wall), ("solid", Cell::Solid)];
const SWITCHES: [&str; 2] = ["--lattice", "--no-margin"];

type Rule = Box<dyn Fn(Query) -> Query>;

pub struct Flags {
    pub reader: Reader,
    /// Each changes the query that the file asks.
    pub rules: Vec<Rule>,
}

impl Flags {
    pub fn parse(text: &str) -> Result<Flags, String> {
        // A `#` is a wall here, and begins no comment.
        let words = shlex::split(&text.replace(" #", " ''#"))
            .ok_or("a quote in the options is not closed: close it")?;
        let (mut words, mut given) = (words.iter().map(String::as_str), Vec::new());
        while let Some(word) = words.next() {
            let switch = || SWITCHES.contains(&word).then_some((word, ""));
            let flag = word.split_once('=').or_else(switch).or_else(|| Some((word, words.next()?)));
            given.push(
                flag.ok_or_else(|| format!("{word} is no option with a value: write one as in --walls 0"))?,
            );
        }
        let mut flags = Flags { reader: Reader::new(), rules: Vec::new() };
        for &(flag, value) in &given {
            let all =
                given.iter().filter(|(other, _)| *other == flag).map(|&(_, value)| value).collect::<Vec<_>>();
            flags = flags.with(flag, value, &all).map_err(|remedy| format!("{flag} {value}: {remedy}"))?;
        }
        Ok(flags)
    }

    /// `all` holds each value of a flag that may be repeated.
    fn with(mut self, flag: &str, value: &str, all: &[&str]) -> Result<Flags, String> {
        let (reader, symbols) = (self.reader.clone(), all.join("\n"));
        let ends = || {
            all.iter()
                .map(|end| pair(end, ',').map(|(row, col)| End::Cell { row, col }))
                .collect::<Result<Vec<_>, _>>()
        };
        self.reader = match flag {
            "--format" => reader.with_format(value),
            "--walls" => reader.with_walls(&symbols),
            "--open" => reader.with_open(&symbols),
            "--solid" => reader.with_solid(&symbols),
            "--start-symbols" => reader.with_start_symbols(&symbols),
            "--goal-symbols" => reader.with_goal_symbols(&symbols),
            "--symbol-hardness" => {
                pair::<String, _>(value, '=').map(|(it, n)| reader.with_symbol_hardness(&it, n))?
            }
            "--symbol-cost" => {
                pair::<String, _>(value, '=').map(|(it, cost)| reader.with_symbol_cost(&it, cost))?
            }
            "--lines" => pair(value, ':').map(|(first, last)| reader.with_lines(first..=last))?,
            "--unknown" => reader.with_unknown(one_of(&CELLS, value)?),
            "--threshold" => reader.with_threshold(number(value)?),
            "--lattice" => reader.with_lattice(true),
            "--no-margin" => reader.with_no_margin(true),
            "--layer" => reader.with_layer(value),
            "--level" => reader.with_level(value),
            "--from" => reader.with_starts(ends()?),
            "--to" => reader.with_goals(ends()?),
            _ => {
                self.rules.push(rule(flag, value)?);
                reader
            }
        };
        Ok(self)
    }
}

fn rule(flag: &str, value: &str) -> Result<Rule, String> {
    fn setting<T: Copy + 'static>(set: fn(Query, T) -> Query, value: T) -> Rule {
        Box::new(move |query| set(query, value))
    }
    let limit = || if value == "any" { Ok(Query::UNLIMITED) } else { number(value) };
    Ok(match flag {
        "--breaks" | "-k" => setting(Query::with_breaks, limit()?),
        "--break-depth" => setting(Query::with_break_depth, limit()?),
        "--moves" => setting(Query::with_moves, one_of(&MOVES, value)?),
        "--corners" => setting(Query::with_corners, one_of(&CORNERS, value)?),
        "--diagonal-cost" => setting(Query::with_diagonal_cost, number(value)?),
        "--minimize" => setting(Query::with_minimize, one_of(&OBJECTIVES, value)?),
        "--costs" | "--hardness" => {
            return Err(
                "the playground reads one file: use --symbol-cost and --symbol-hardness, or the command line"
                    .into(),
            );
        }
        _ => return Err("the playground has no such option: correct it, or remove it".into()),
    })
}

fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("'{text}' is no number in this option's range: correct it"))
}

fn pair<A: FromStr, B: FromStr>(text: &str, mark: char) -> Result<(A, B), String> {
    let (first, second) =
        text.rsplit_once(mark).ok_or(format!("give two values with '{mark}' between them"))?;
    Ok((number(first)?, number(second)?))
}

fn one_of<T: Copy>(choices: &[(&str, T)], text: &str) -> Result<T, String> {
    let names = || choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    let chosen = choices.iter().find(|(name, _)| *name == text);
    chosen.map(|&(_, value)| value).ok_or_else(|| format!("use one of {}", names()))
}

/// How a message names a setting.
pub fn spelling(setting: Setting, value: Option<&str>) -> String {
    let flag = match setting {
        Setting::Starts => "--from".to_owned(),
        Setting::Goals => "--to".to_owned(),
        _ => format!("--{}", snake_case(setting).replace('_', "-")),
    };
    let quoted = value.and_then(|value| shlex::try_quote(value).ok());
    quoted.map_or(flag.clone(), |value| format!("{flag} {value}"))
}

#[cfg(test)]
mod tests {
    use crate::mazes::read;

    #[test]
    fn a_refusal_names_the_flag_that_mends_it() {
        let refusal = read(b"1,1,0\n0,1,1\n", None, "", None).err().unwrap();
        assert!(refusal.contains("add --walls 0 if 1 is open"), "{refusal}");
        assert_eq!(read(b"1,1,0\n0,1,1\n", None, "--walls 0", None).unwrap().cells, [0, 0, 1, 1, 0, 0]);
        assert_eq!(
            read(b".#~\n...\n", None, "--solid # --walls='~'", None).unwrap().cells,
            [0, 2, 1, 0, 0, 0]
        );
    }

    #[test]
    fn a_bad_flag_is_named_with_its_remedy() {
        for (flags, wanted) in [
            ("--wall 0", "--wall 0: the playground has no such option"),
            ("--walls", "--walls is no option with a value"),
            ("--walls '0", "not closed"),
            ("--from 1", "--from 1: give two values with ','"),
            ("--threshold 300", "'300' is no number in this option's range"),
            ("--moves 6", "use one of 4, 8"),
            ("--lines 0:1", "--lines"),
            ("--break-depth 0", "depth"),
        ] {
            let refusal = read(b"..\n..\n", None, flags, None).err().unwrap_or_default();
            assert!(refusal.contains(wanted), "{flags}: {refusal}");
        }
    }
}
