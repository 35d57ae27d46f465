//! The header of a game.

use std::borrow::Cow;

use super::tag_name;

/// Named values such as `White` and `Event`, in the order written. A name may occur more than once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(Cow<'static, str>, String)>);

impl Tags {
    /// The value of the first tag called `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    /// The value of a tag, unless it is empty or one of the signs for "unknown".
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| !value.chars().all(|c| matches!(c, '?' | '.' | '-' | '*')))
    }

    /// Changes a tag, or adds it. A name that the standard does not allow is made into one that it does.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        let name = tag_name::standardise(name);
        match self.0.iter_mut().find(|(other, _)| *other == name) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((name, value.into())),
        }
    }

    /// Removes the tags whose names are not wanted.
    pub fn retain(&mut self, wanted: impl Fn(&str) -> bool) {
        self.0.retain(|(name, _)| wanted(name));
    }

    /// Every name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_ref(), value.as_str()))
    }

    pub(super) fn from_written<'a>(tags: impl Iterator<Item = (&'a str, String)>) -> Self {
        Self(tags.map(|(name, value)| (tag_name::standardise(name), value)).collect())
    }
}
