//! The seven messages of DamExchange: fixed-width ASCII fields, ended by a zero byte.

use std::fmt;

use doska_draughts::Side;

pub(super) const VERSION: u32 = 1;
/// The longest message that may be sent, without its terminator.
const SEND_LIMIT: usize = 127;
const NAME_WIDTH: usize = 32;
const SQUARES: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Message {
    GameRequest(Request),
    GameAccept {
        name: String,
        answer: Answer,
    },
    Move {
        seconds: u32,
        from: u32,
        to: u32,
        captured: Vec<u32>,
    },
    GameEnd {
        claim: Claim,
        last_game: bool,
    },
    Chat(String),
    /// Go back to where `side` is to make move `number`.
    BackRequest {
        number: u32,
        side: Side,
    },
    BackAccept(Answer),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Request {
    pub(super) version: u32,
    pub(super) name: String,
    pub(super) follower: Side,
    pub(super) seconds: u32,
    /// How many moves each side makes in that time; 0 for the whole game.
    pub(super) moves: u32,
    /// The position in Hub's letters, unless it is the usual start.
    pub(super) position: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Accepted = 0,
    Unsupported = 1,
    Declined = 2,
}

/// How the sender says that the game ended, for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Unknown = 0,
    Loss = 1,
    Draw = 2,
    Win = 3,
}

impl Claim {
    /// What `sender` says of a game that `winner` won, or that was drawn.
    pub(super) fn of(winner: Option<Side>, sender: Side) -> Self {
        winner.map_or(Self::Draw, |winner| if winner == sender { Self::Win } else { Self::Loss })
    }
}

struct Fields<'a>(std::str::Chars<'a>);

impl Fields<'_> {
    fn text(&mut self, width: usize) -> Option<String> {
        Some(self.0.by_ref().take(width).collect()).filter(|text: &String| text.chars().count() == width)
    }

    fn number(&mut self, width: usize) -> Option<u32> {
        self.text(width)?.trim().parse().ok()
    }

    fn name(&mut self) -> Option<String> {
        self.text(NAME_WIDTH).map(|name| crate::fault::quote(&name))
    }

    fn color(&mut self) -> Option<Side> {
        match self.0.next()? {
            'W' => Some(Side::White),
            'Z' => Some(Side::Black),
            _ => None,
        }
    }

    fn answer(&mut self) -> Option<Answer> {
        Some(match self.number(1)? {
            0 => Answer::Accepted,
            1 => Answer::Unsupported,
            _ => Answer::Declined,
        })
    }

    fn request(&mut self) -> Option<Request> {
        let (version, name, follower) = (self.number(2)?, self.name()?, self.color()?);
        // Some programs ask for less than a minute as a fraction, such as "0.5".
        let minutes =
            self.text(3)?.trim().parse::<f64>().ok().filter(|minutes| (0.0..1000.0).contains(minutes))?;
        let moves = self.number(3)?;
        let position = match self.0.next()? {
            'A' => None,
            'B' => Some(self.text(1 + SQUARES)?.replace('z', "b").replace('Z', "B")),
            _ => return None,
        };
        Some(Request { version, name, follower, seconds: (minutes * 60.0).round() as u32, moves, position })
    }

    fn played_move(&mut self) -> Option<Message> {
        let (seconds, from, to, count) = (self.number(4)?, self.number(2)?, self.number(2)?, self.number(2)?);
        let captured = (0..count).map(|_| self.number(2)).collect::<Option<_>>()?;
        Some(Message::Move { seconds, from, to, captured })
    }
}

impl Message {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut fields = Fields(text.chars());
        Some(match fields.0.next()? {
            'R' => Self::GameRequest(fields.request()?),
            'A' => Self::GameAccept { name: fields.name()?, answer: fields.answer()? },
            'M' => fields.played_move()?,
            'E' => {
                let claim =
                    *[Claim::Unknown, Claim::Loss, Claim::Draw, Claim::Win].get(fields.number(1)? as usize)?;
                Self::GameEnd { claim, last_game: fields.number(1)? != 0 }
            }
            'C' => Self::Chat(crate::fault::quote(fields.0.as_str())),
            'B' => Self::BackRequest { number: fields.number(3)?, side: fields.color()? },
            'K' => Self::BackAccept(fields.answer()?),
            _ => return None,
        })
    }
}

fn letter(side: Side) -> char {
    if side == Side::White { 'W' } else { 'Z' }
}

/// Fields are counted in bytes, so only ASCII is sent.
fn ascii(text: &str, limit: usize) -> String {
    text.chars().map(|c| if c.is_ascii_graphic() || c == ' ' { c } else { '?' }).take(limit).collect()
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::GameRequest(Request { version, name, follower, seconds, moves, position }) => {
                let (name, minutes) = (ascii(name, NAME_WIDTH), seconds / 60);
                write!(f, "R{version:02}{name:NAME_WIDTH$}{}{minutes:03}{moves:03}", letter(*follower))?;
                match position {
                    None => f.write_str("A"),
                    Some(position) => write!(f, "B{}", position.replace('b', "z").replace('B', "Z")),
                }
            }
            Self::GameAccept { name, answer } => {
                write!(f, "A{:NAME_WIDTH$}{}", ascii(name, NAME_WIDTH), *answer as u8)
            }
            Self::Move { seconds, from, to, captured } => {
                write!(f, "M{:04}{from:02}{to:02}{:02}", seconds.min(&9999), captured.len())?;
                captured.iter().try_for_each(|square| write!(f, "{square:02}"))
            }
            Self::GameEnd { claim, last_game } => write!(f, "E{}{}", *claim as u8, u8::from(*last_game)),
            Self::Chat(text) => write!(f, "C{}", ascii(text, SEND_LIMIT - 1)),
            Self::BackRequest { number, side } => write!(f, "B{number:03}{}", letter(*side)),
            Self::BackAccept(answer) => write!(f, "K{}", *answer as u8),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLES: [&str; 8] = [
        "R01Tornado voor Windows 4.0        W060065A",
        "R01Doska                           Z001000BZzzzzzzzzzzzzzzzzzzzZeeeeeeeeeeWwwwwwwwwwwwwwwwwwww",
        "ADoska                           0",
        "M001205250412202223",
        "E21",
        "CWhat do you think about move 35?",
        "B005Z",
        "K1",
    ];

    #[test]
    fn every_message_is_written_as_it_was_read() {
        for sample in SAMPLES {
            assert_eq!(Message::parse(sample).unwrap().to_string(), sample);
        }
        let capture = Message::Move { seconds: 12, from: 5, to: 25, captured: vec![12, 20, 22, 23] };
        assert_eq!(Message::parse(SAMPLES[3]), Some(capture));
    }

    #[test]
    fn a_message_that_is_cut_short_is_malformed() {
        for sample in SAMPLES.into_iter().filter(|sample| !sample.starts_with('C')) {
            assert!((0..sample.len()).all(|length| Message::parse(&sample[..length]).is_none()), "{sample}");
        }
    }

    #[test]
    fn minutes_may_be_a_fraction() {
        let Some(Message::GameRequest(request)) = Message::parse(&SAMPLES[0].replace("060", "0.5")) else {
            panic!()
        };
        assert_eq!((request.seconds, request.moves), (30, 65));
    }
}
