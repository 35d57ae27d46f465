//! The syntax of a Hub line: `command name=value name="two words" flag`.

use std::fmt;

/// The longest line in bytes: room for a game of several thousand moves.
pub(super) const LINE_LIMIT: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) command: String,
    arguments: Vec<(String, String)>,
}

impl Line {
    pub(super) fn new(command: &str) -> Self {
        Self { command: command.to_owned(), arguments: Vec::new() }
    }

    /// Adds an argument. The syntax has no escapes, so quotes and control characters in the value are replaced.
    pub(super) fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        let value = value.to_string().replace('"', "'").replace(char::is_control, " ");
        self.arguments.push((name.to_owned(), value));
        self
    }

    pub(super) fn with_some(self, name: &str, value: Option<impl fmt::Display>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    /// Any text is a line: what makes no sense becomes a command or an argument that nobody knows.
    pub(super) fn parse(text: &str) -> Self {
        let (command, mut rest) = word(text.trim_start_matches('\u{feff}').trim(), char::is_whitespace);
        let mut line = Self::new(command);
        while !rest.is_empty() {
            let (name, after_name) = word(rest, |c| c.is_whitespace() || c == '=');
            let (value, after_value) = after_name.strip_prefix('=').map_or(("", after_name), value);
            line.arguments.push((name.to_owned(), value.to_owned()));
            rest = after_value;
        }
        line
    }

    /// The value of an argument; that of a flag is empty.
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.arguments.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}

fn word(text: &str, ends: impl Fn(char) -> bool) -> (&str, &str) {
    let (word, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
    (word, rest.trim_start())
}

fn value(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    match text.strip_prefix('"') {
        Some(quoted) => {
            quoted.split_once('"').map_or((quoted, ""), |(value, rest)| (value, rest.trim_start()))
        }
        None => word(text, char::is_whitespace),
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.command)?;
        for (name, value) in &self.arguments {
            let plain = !value.is_empty() && !value.contains(|c: char| c.is_whitespace() || c == '=');
            if plain { write!(f, " {name}={value}") } else { write!(f, " {name}=\"{value}\"") }?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_may_be_quoted_spaced_or_bare() {
        let line =
            Line::parse("\u{feff}  pos  a = 1\tflag moves=\"32-28 x=y\" empty=\"\" open=\"to the end\r");
        assert_eq!(line.command, "pos");
        let values = ["a", "flag", "moves", "empty", "open", "x"].map(|name| line.get(name));
        assert_eq!(values, [Some("1"), Some(""), Some("32-28 x=y"), Some(""), Some("to the end"), None]);
    }

    #[test]
    fn what_is_written_is_read_back_and_any_text_is_a_line() {
        let mut random = fastrand::Rng::with_seed(1);
        let alphabet: Vec<char> = "aя =\"\n\t".chars().collect();
        for _ in 0..2000 {
            let text: String =
                (0..random.usize(..12)).map(|_| alphabet[random.usize(..alphabet.len())]).collect();
            assert!(!Line::parse(&text).command.contains(' '));
            let line = Line::new("error").with("message", &text).with("next", 1);
            assert_eq!(Line::parse(&line.to_string()), line);
        }
    }
}
