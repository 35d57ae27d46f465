//! Answers a command line that asks for help or makes no sense, in the user's language.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::Command;
use clap::error::{ContextKind, Error, ErrorKind};
use doska_app::{Language, text, tr};

use crate::context::Outcome;

/// Prints the help or version that `arguments` ask for, or fails with what is wrong in them.
pub(crate) fn explain(mut root: Command, arguments: &[OsString], lang: Language) -> Result<Outcome> {
    let arguments = help_word_as_flag(&root, arguments);
    let Err(error) = root.try_get_matches_from_mut(&arguments) else { bail!(tr!(lang, "cli-bad-usage")) };
    if !error.use_stderr() {
        error.print()?;
        return Ok(Outcome::Done);
    }
    let command =
        arguments.iter().fold(&root, |command, word| command.find_subcommand(word).unwrap_or(command));
    if matches!(
        error.kind(),
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
    ) {
        let missing =
            tr!(lang, "cli-missing-argument", argument = format!("<{}>", tr!(lang, "cli-value.COMMAND")));
        bail!("{missing}\n\n{}", command.clone().render_help().to_string().trim_end());
    }
    let mut lines = vec![fault(&error, lang)];
    lines.extend(advice(&error, command, lang));
    lines.push(tr!(lang, "cli-try-help", command = command.get_bin_name().unwrap_or("doska")));
    bail!(lines.join("\n"))
}

/// Reads `doska help draughts` as `doska draughts --help`.
fn help_word_as_flag(root: &Command, arguments: &[OsString]) -> Vec<OsString> {
    let mut arguments = arguments.to_vec();
    let mut command = root;
    for (index, word) in arguments.iter().enumerate() {
        if word == "help" && command.has_subcommands() {
            arguments.remove(index);
            arguments.push("--help".into());
            break;
        }
        command = command.find_subcommand(word).unwrap_or(command);
    }
    arguments
}

fn detail(error: &Error, kind: ContextKind) -> String {
    error.get(kind).map(|value| text::excerpt(&value.to_string(), 200)).unwrap_or_default()
}

fn fault(error: &Error, lang: Language) -> String {
    let argument = detail(error, ContextKind::InvalidArg);
    let value = detail(error, ContextKind::InvalidValue);
    let other = detail(error, ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::UnknownArgument => tr!(lang, "cli-unknown-argument", argument = argument),
        ErrorKind::InvalidSubcommand => {
            tr!(lang, "cli-unknown-command", command = detail(error, ContextKind::InvalidSubcommand))
        }
        ErrorKind::InvalidValue if value.is_empty() => tr!(lang, "cli-missing-value", argument = argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            tr!(lang, "cli-bad-value", value = value, argument = argument)
        }
        ErrorKind::TooFewValues | ErrorKind::WrongNumberOfValues | ErrorKind::NoEquals => {
            tr!(lang, "cli-missing-value", argument = argument)
        }
        ErrorKind::MissingRequiredArgument => tr!(lang, "cli-missing-argument", argument = argument),
        ErrorKind::ArgumentConflict if argument == other => tr!(lang, "cli-repeated", argument = argument),
        ErrorKind::ArgumentConflict => tr!(lang, "cli-conflict", argument = argument, other = other),
        ErrorKind::InvalidUtf8 => tr!(lang, "cli-not-unicode"),
        _ => tr!(lang, "cli-bad-usage"),
    }
}

/// What `doska review` or `doska games.pdn` is short for.
fn full_command(error: &Error, command: &Command) -> Option<String> {
    let word = detail(error, ContextKind::InvalidSubcommand);
    if word.to_lowercase().ends_with(".pdn") && command.get_name() != "pdn" {
        return Some(format!("doska draughts play {word}"));
    }
    Some(commands_named(&word, command).join(", ")).filter(|names| !names.is_empty())
}

fn commands_named<'a>(name: &str, command: &'a Command) -> Vec<&'a str> {
    let own = command.find_subcommand(name).and_then(Command::get_bin_name);
    own.into_iter().chain(command.get_subcommands().flat_map(|group| commands_named(name, group))).collect()
}

/// A likely spelling, or else the help of the argument at fault, which says what it takes.
fn advice(error: &Error, command: &Command, lang: Language) -> Option<String> {
    let suggestion =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue]
            .into_iter()
            .map(|kind| detail(error, kind))
            .find(|suggestion| !suggestion.is_empty());
    if let Some(suggestion) = full_command(error, command).or(suggestion) {
        return Some(tr!(lang, "cli-suggestion", suggestion = suggestion));
    }
    let name = detail(error, ContextKind::InvalidArg);
    let argument = command.get_arguments().find(|argument| argument.to_string() == name)?;
    Some(format!("  {name}  {}", argument.get_help()?))
}
