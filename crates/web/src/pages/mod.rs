//! The pages. Each is a [`Page`](crate::page::Page) here, with `assets/pages/<name>.js` and `.css`,
//! a picture `assets/art/<name>.svg`, and the messages `web-page-<name>` and `web-page-<name>-about`.

mod chess;
mod kept;
mod play;

use crate::session::Session;

pub(crate) type Run = fn(Session);

/// In the order of the navigation bar.
#[rustfmt::skip]
const PAGES: &[(&str, Run)] = &[
    // play
    ("play", Session::run::<play::Play>),

    // analysis

    // tour

    // chess
    ("chess", Session::run::<doska_app::chess::Counter>),
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    PAGES.iter().map(|&(name, _)| name)
}

pub(crate) fn find(name: &str) -> Option<Run> {
    PAGES.iter().find(|(known, _)| *known == name).map(|&(_, run)| run)
}
