//! `chessbot games`: the shelf of saved games.

use std::borrow::Cow;

use serde::Serialize;

use super::args::Common;
use super::screen::Screen;
use super::{Finish, output, palette};
use crate::chess::Color;
use crate::store::{self, Entry, Shelf, Standing, Store, Tally};

const HEADINGS: [&str; 7] = ["No.", "Date", "You", "Opponent", "Level", "Moves", "Result"];

#[derive(Serialize)]
struct EntryJson<'a> {
    number: usize,
    date: String,
    side: &'static str,
    opponent: &'a str,
    level: String,
    moves: usize,
    result: &'static str,
    assisted: bool,
    file: Cow<'a, str>,
}

pub fn run(common: &Common) -> Finish {
    let home = store::default_home().filter(|_| !common.no_save);
    let shelf = home.as_ref().map(|home| Store::new(home).shelf()).unwrap_or_default();
    shelf.problems.iter().for_each(|problem| output::complain(problem));
    let numbered = (1..).zip(&shelf.games);
    if common.json {
        return Ok(numbered.map(as_json).try_for_each(|entry| output::print_json(&entry))?);
    }
    let screen = Screen::new(common);
    let Some(home) = home.filter(|_| !shelf.games.is_empty()) else {
        return Ok(screen.print(&"No saved games yet. Every game you play is saved as you go.".into())?);
    };
    let rows: Vec<_> = numbered.map(cells).collect();
    let list = if common.screen_reader { sentences(&rows, &screen) } else { table(&rows, &screen) };
    output::print_line(&list)?;
    let advice = "In a chat, say \"load game 1\" to go on with a game, step through it, review it or export it.";
    screen.print(&format!("\n{} {advice}", score(&shelf)).into())?;
    Ok(output::print_line(&screen.text(&format!("The files are in {}", home.join("games").display())))?)
}

fn as_json((number, entry): (usize, &Entry)) -> EntryJson<'_> {
    EntryJson {
        number,
        date: entry.started.to_string(),
        side: entry.side.map_or("both", Color::name),
        opponent: &entry.opponent,
        level: entry.level.to_string(),
        moves: entry.plies.div_ceil(2),
        result: entry.standing.result(),
        assisted: entry.assisted,
        file: entry.path.to_string_lossy(),
    }
}

fn cells((number, entry): (usize, &Entry)) -> [String; 7] {
    let result = match (entry.standing, entry.side) {
        (Standing::Unfinished, _) => "unfinished".to_owned(),
        (Standing::Drawn, _) => "drawn".to_owned(),
        (Standing::WonBy(winner), Some(side)) => if winner == side { "won" } else { "lost" }.to_owned(),
        (Standing::WonBy(winner), None) => format!("{winner} won"),
    };
    [
        number.to_string(),
        entry.started.date().to_string(),
        entry.side.map_or("both".to_owned(), |side| side.to_string()),
        entry.opponent.clone(),
        entry.level.to_string(),
        entry.plies.div_ceil(2).to_string(),
        result,
    ]
}

/// The latest game comes last, where it stays in sight. A narrow window gets the columns that matter most.
fn table(rows: &[[String; 7]], screen: &Screen) -> String {
    let headings = HEADINGS.map(str::to_owned);
    let width_of = |text: &str| textwrap::core::display_width(&screen.text(text));
    let widths: [usize; 7] = std::array::from_fn(|column| {
        rows.iter().chain([&headings]).map(|row| width_of(&row[column])).max().unwrap_or(0)
    });
    let fits = widths.iter().map(|width| width + 2).sum::<usize>() - 2 <= screen.columns().unwrap_or(usize::MAX);
    let columns: &[usize] = if fits { &[0, 1, 2, 3, 4, 5, 6] } else { &[0, 1, 3, 6] };
    let line = |row: &[String; 7]| {
        let padded = |&column: &usize| screen.text(&row[column]) + &" ".repeat(widths[column] - width_of(&row[column]));
        columns.iter().map(padded).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    let head = screen.styled(palette::HEADING, &line(&headings));
    [head].into_iter().chain(rows.iter().rev().map(line)).collect::<Vec<_>>().join("\n")
}

fn sentences(rows: &[[String; 7]], screen: &Screen) -> String {
    let sentence = |[number, date, side, opponent, level, moves, result]: &[String; 7]| {
        format!("Game {number}, {date}: {side} against {opponent}, level {level}, {moves} moves, {result}.")
    };
    screen.text(&rows.iter().map(sentence).collect::<Vec<_>>().join("\n"))
}

fn score(shelf: &Shelf) -> String {
    let Tally { wins, draws, losses } = shelf.tally();
    format!("Your score so far: {wins} won, {draws} drawn, {losses} lost.")
}
