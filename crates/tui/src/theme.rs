//! Colours and text styles, for terminals with millions of colours, 256, or none.

use std::env;

use ratatui::style::{Color, Style};

pub(crate) type Rgb = [u8; 3];

pub(crate) const BACKGROUND: Rgb = [28, 28, 28];
pub(crate) const LIGHT_SQUARE: Rgb = [236, 214, 175];
pub(crate) const DARK_SQUARE: Rgb = [168, 124, 88];
const GOLD: Rgb = [240, 190, 95];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// `NO_COLOR`: only bold, dim and reversed text.
    Monochrome,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub(crate) depth: Depth,
    /// Ordinary text on the program's background.
    pub(crate) text: Style,
    /// Labels, borders and whatever else should stay out of the way.
    pub(crate) dim: Style,
    /// Titles and the names of keys.
    pub(crate) accent: Style,
    pub(crate) selected: Style,
    pub(crate) good: Style,
    pub(crate) error: Style,
}

impl Theme {
    pub(crate) fn from_env() -> Theme {
        let depth = if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Depth::Monochrome
        } else if cfg!(windows) || matches!(env::var("COLORTERM").as_deref(), Ok("truecolor" | "24bit")) {
            Depth::True
        } else {
            Depth::Indexed
        };
        Theme::new(depth)
    }

    pub(crate) fn new(depth: Depth) -> Theme {
        let ink = |rgb| Style::new().fg(depth.color(rgb));
        let or_plain = |coloured, plain| if depth == Depth::Monochrome { plain } else { coloured };
        Theme {
            depth,
            text: ink([228, 224, 216]).bg(depth.color(BACKGROUND)),
            dim: or_plain(ink([148, 148, 148]), Style::new().dim()),
            accent: ink(GOLD).bold(),
            selected: or_plain(ink(BACKGROUND).bg(depth.color(GOLD)), Style::new().reversed()).bold(),
            good: ink([140, 210, 130]),
            error: ink([255, 135, 120]).bold(),
        }
    }

    pub(crate) fn has_color(&self) -> bool {
        self.depth != Depth::Monochrome
    }

    /// The nearest colour that the terminal has; its default one under `NO_COLOR`.
    pub(crate) fn color(&self, rgb: Rgb) -> Color {
        self.depth.color(rgb)
    }
}

impl Depth {
    fn color(self, rgb: Rgb) -> Color {
        match self {
            Depth::Monochrome => Color::Reset,
            Depth::Indexed => Color::Indexed(nearest_indexed(rgb)),
            Depth::True => Color::Rgb(rgb[0], rgb[1], rgb[2]),
        }
    }
}

/// The nearest entry in the 6×6×6 cube or the grey ramp of a 256-colour terminal.
fn nearest_indexed(rgb: Rgb) -> u8 {
    let distance = |other: Rgb| (0..3).map(|i| u32::from(rgb[i].abs_diff(other[i])).pow(2)).sum::<u32>();
    let steps = rgb.map(|value| if value < 48 { 0 } else { ((value - 35) / 40).max(1) });
    let in_cube = steps.map(|step| if step == 0 { 0 } else { 55 + 40 * step });
    let mean = rgb.map(u16::from).iter().sum::<u16>() / 3;
    let grey_step = (mean.saturating_sub(3) / 10).min(23) as u8;
    if distance([8 + 10 * grey_step; 3]) < distance(in_cube) {
        232 + grey_step
    } else {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    }
}
