//! One game: the board, and beside it the moves and whatever the engine has to say.

use doska_app::board::Input;
use doska_app::study::{Action, GameView};
use doska_app::tr;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::notation::Notation;
use super::panels::Panels;
use crate::canvas::Canvas;
use crate::event::Event;
use crate::widgets::board::Board;

const LEAST_TEXT_COLUMNS: u16 = 34;

#[derive(Default)]
pub(super) struct GamePane {
    pub(super) board: Board,
    notation: Notation,
    /// What a click does on the analysis or the graph, as last drawn.
    links: Vec<(Rect, Action)>,
}

impl GamePane {
    /// What a mouse event asks for.
    pub(super) fn point(&mut self, event: &Event, game: &GameView) -> Option<Action> {
        if let Event::Click(place) = *event {
            let link =
                self.links.iter().find(|(area, _)| area.contains(place)).map(|(_, action)| action.clone());
            if let Some(action) = link.or_else(|| self.notation.node_at(place).map(Action::Goto)) {
                return Some(action);
            }
        }
        if let Event::Scroll(lines) = *event {
            self.notation.scroll(lines);
        }
        self.board.handle(event, &game.board).map(Action::Board)
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &GameView, unsaved: bool) {
        let [title, body] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        draw_title(canvas, title.inner(Margin::new(1, 0)), &game.title, &game.subtitle, unsaved);
        let room =
            Size::new(body.width.saturating_sub(LEAST_TEXT_COLUMNS.max(body.width * 2 / 5)), body.height);
        let board = Board::size(room, game.board.size);
        let columns = [Constraint::Length(board.width), Constraint::Fill(1)];
        let [left, right] = Layout::horizontal(columns).spacing(1).areas(body);
        self.board.draw(canvas, Rect { height: board.height.min(left.height), ..left }, &game.board);

        let mut panels = Panels::new(canvas, right);
        panels.status(game);
        if let Some(drill) = &game.drill {
            panels.drill(drill);
        }
        if !game.board.choices.is_empty() {
            let choices = game.board.choices.iter().enumerate();
            let rows = choices.map(|(index, mv)| {
                (format!("{} {}", index + 1, mv.text), Action::Board(Input::Choose(index)))
            });
            let question = tr!(panels.lang(), "move-which");
            panels.choices(&question, rows.collect());
        }
        if game.drill.is_none() {
            game.analysis.iter().for_each(|analysis| panels.analysis(analysis));
            match (game.reviewing, &game.review) {
                (Some(per_cent), _) => panels.progress(per_cent),
                (None, Some(review)) => panels.review(review, game.node),
                (None, None) => {}
            }
        }
        let rest;
        (rest, self.links) = panels.finish();
        self.notation.draw(canvas, rest, if game.drill.is_some() { &[] } else { &game.notation }, game.node);
    }
}

/// A name with details after it, and a star while there are unsaved changes.
pub(super) fn draw_title(canvas: &mut Canvas, area: Rect, name: &str, details: &str, unsaved: bool) {
    let name = Span::styled(format!("{}{name}  ", if unsaved { "* " } else { "" }), canvas.theme.accent);
    canvas.render(Line::from(vec![name, Span::styled(details, canvas.theme.dim)]), area);
}
