//! One game of a `.mat` file: its cells, and the side of each as far as the layout still shows it.

use super::cell::{Cell, Content, split_row};
use super::line::Line;
use crate::notation::normalise;
use crate::notation::read_score;
use crate::rules::{BySide, Side};

/// A cell that starts this far along is in Black's column.
const RIGHT_COLUMN: usize = 20;
/// A cell on a line of its own is indented at least this far, unless the line has been trimmed.
const LEFT_COLUMN: usize = 3;

#[derive(Debug, Default)]
pub struct WrittenGame {
    /// The line on which the game starts, counting from 1.
    pub line: usize,
    pub number: u32,
    pub heading: Option<BySide<(String, u32)>>,
    pub cells: Vec<Cell>,
    /// The lines that hold a move or a result, but cannot be read as rows.
    pub unread_lines: Vec<usize>,
    /// The score after the game, from the `FinalScore` tag that we export where a `Wins` line is not enough.
    pub score_after: Option<BySide<u32>>,
    /// The indent of the `Game` line, from which columns count.
    indent: usize,
    /// Whether any line still has the gap between the two columns.
    has_columns: bool,
    /// The indices of the cells that stand alone on the left. They are White's, unless the columns' spacing has been
    /// lost.
    on_the_left: Vec<usize>,
    /// Whether the last row has a number and one play, so that a play on the next line may be the rest of it.
    is_row_open: bool,
    has_rows: bool,
}

impl WrittenGame {
    pub(super) fn new(number: u32, line: &Line) -> Self {
        Self { line: line.number, number, indent: line.indent(), ..Self::default() }
    }

    /// Reads the line as the game's heading, if one is still due. Returns whether it was one.
    pub(super) fn read_heading(&mut self, line: &Line) -> bool {
        if self.heading.is_some() || self.has_rows {
            return false;
        }
        self.heading = line.heading();
        self.has_columns = self.heading.is_some() && line.has_wide_gap();
        self.heading.is_some()
    }

    pub(super) fn read_comment(&mut self, line: &Line) {
        if let Some(("finalscore", score)) = line.tag() {
            self.score_after = read_score(score).ok();
        } else if line.plain.split_ascii_whitespace().collect::<String>().starts_with("setpos=") {
            let content = Content::set_position(line.written.split_once('=').unwrap_or_default().1.trim());
            self.cells.push(Cell { line: line.number, side: None, content });
            self.is_row_open = false;
        }
    }

    pub(super) fn read_row(&mut self, line: &Line) {
        let is_number =
            |label: &&str| label.trim().bytes().all(|it| it.is_ascii_digit() || it == b'*') && !label.trim().is_empty();
        let label = line.plain.split_once([')', '.']).map(|(label, _)| label).filter(is_number);
        let mut start = label.map_or(0, |label| label.len() + 1);
        let name = self.name_in_first_cell(&line.plain[start..]).filter(|_| label.is_some());
        start += name.unwrap_or(0);
        let cells = split_row(&line.plain, start);
        // Other text that was pasted with the match is skipped.
        if label.is_none() && cells.first().is_none_or(|(_, first)| matches!(first, Content::Unknown(_))) {
            self.unread_lines
                .extend(cells.iter().any(|(_, content)| content.is_move_or_result()).then_some(line.number));
            return;
        }
        let plays = cells.iter().filter(|(_, content)| content.is_play()).count();
        let goes_on = label.is_none() && self.is_row_open && plays == 1;
        if goes_on && let Some(first) = self.cells.last_mut() {
            first.side = Some(Side::White);
        }
        let starts_on_the_right = cells.first().is_some_and(|&(column, _)| column >= self.indent + RIGHT_COLUMN);
        let starts_with_black = starts_on_the_right || goes_on || name.is_some();
        if let [(column, _)] = cells[..]
            && !starts_with_black
            && (label.is_some() || (column >= self.indent + LEFT_COLUMN && !line.written.starts_with('\t')))
        {
            self.on_the_left.push(self.cells.len());
        }
        let sides: &[Side] = match cells.len() {
            _ if starts_with_black => &[Side::Black],
            1 => &[],
            _ => &Side::BOTH,
        };
        self.is_row_open = label.is_some() && cells.len() == 1 && plays == 1 && !starts_with_black;
        self.has_columns |= line.has_wide_gap();
        self.has_rows = true;
        let cell =
            |(index, (_, content))| Cell { line: line.number, side: sides.get::<usize>(index).copied(), content };
        self.cells.extend(cells.into_iter().enumerate().map(cell));
    }

    /// Some sites repeat White's name and score in place of its first move. Returns the bytes that they take in the
    /// row.
    fn name_in_first_cell(&self, row: &str) -> Option<usize> {
        let (name, score) = &self.heading.as_ref().filter(|_| !self.has_rows)?.white;
        let rest = row.trim_ascii_start().strip_prefix(&normalise(name)).filter(|_| !name.is_empty())?;
        let rest = rest.trim_ascii_start().strip_prefix(':')?.trim_ascii_start().strip_prefix(&score.to_string())?;
        (rest.is_empty() || rest.starts_with(' ')).then(|| row.len() - rest.len())
    }

    /// Assigns the sides that only the whole game reveals. Starts the game from `set_up`, unless it sets its own
    /// position.
    pub(super) fn finish(&mut self, set_up: Option<&str>) {
        for index in std::mem::take(&mut self.on_the_left).into_iter().filter(|_| self.has_columns) {
            self.cells[index].side = Some(Side::White);
        }
        // White's play would have Black's reply in the same row. So a first move or a double that is answered on the
        // next row is Black's.
        let first = self.cells.iter().position(|cell| cell.content.is_play());
        for index in 1..self.cells.len() {
            let [cell, next] = &mut self.cells[index - 1..=index] else { continue };
            let is_answered_below = next.content.is_play() && next.line > cell.line && next.side != Some(Side::Black);
            let is_first = first == Some(index - 1);
            if is_answered_below && (is_first || (cell.side.is_none() && matches!(cell.content, Content::Double(_)))) {
                cell.side = Some(Side::Black);
            }
        }
        if let Some(set_up) = set_up.filter(|_| first.is_none_or(|first| first == 0)) {
            self.cells.insert(0, Cell { line: self.line, side: None, content: Content::set_position(set_up) });
        }
    }

    /// Swaps the columns if this game has the players of `names` the other way round.
    pub(super) fn follow_columns(&mut self, names: &BySide<String>) {
        let Some(BySide { white, black }) = &mut self.heading else { return };
        if names.white == names.black || (&white.0, &black.0) != (&names.black, &names.white) {
            return;
        }
        std::mem::swap(white, black);
        for Cell { side, content, .. } in &mut self.cells {
            *side = side.map(|side| !side);
            if let Content::SetPosition(board, cube) = content {
                std::mem::swap(&mut board.white, &mut board.black);
                cube.owner = cube.owner.map(|owner| !owner);
            }
        }
    }

    pub fn score(&self) -> Option<BySide<u32>> {
        self.heading.as_ref().map(|heading| BySide::from_fn(|side| heading[side].1))
    }

    pub fn first_play(&self) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.content.is_play())
    }

    pub fn starter(&self) -> Side {
        self.first_play().and_then(|cell| cell.side).unwrap_or_default()
    }

    /// Whether the game has a double, or starts with a turned cube.
    pub fn uses_the_cube(&self) -> bool {
        self.cells.iter().any(|cell| match cell.content {
            Content::SetPosition(_, cube) => cube.value > 1,
            _ => matches!(cell.content, Content::Double(_)),
        })
    }
}
