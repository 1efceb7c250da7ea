//! The statistics dialog.

use tamarack_engine::{Level, Players};
use tamarack_play::settings::parse_players;
use tamarack_play::statistics::{Records, Tally};
use tamarack_play::text::{level_name, menu};

use super::Page;
use super::dom::{Node, all, by_id};

impl Page {
    pub(super) fn show_tallies_for(&mut self, players: &str) {
        parse_players(players).into_iter().for_each(|players| self.show_tallies(players));
    }

    pub(super) fn show_tallies(&mut self, players: Players) {
        let players = players.max(Players::Two);
        for button in all("[data-tallies]") {
            button.state("aria-pressed", button.attribute("data-tallies") == Some(players.count().to_string()));
        }
        let statistics = self.app.statistics();
        by_id("solo-best").text(&statistics.solo.map(menu::solo_best).unwrap_or_default());
        by_id("tallies")
            .list("tally-template", Level::ALL, |card, level| show_tally(card, &statistics.tally(players, level)));
    }
}

fn show_tally(card: &Node, tally: &Tally) {
    card.flag("data-empty", tally.played() == 0);
    card.part(".name").text(level_name(tally.level));
    card.part(".rate").text(&menu::win_rate(tally));
    card.part(".played").text(&tally.played().to_string());
    let figures = [
        (".won", tally.won),
        (".lost", tally.lost),
        (".drawn", tally.drawn),
        (".streak", tally.streak),
        (".best-streak", tally.best_streak),
    ];
    for (part, figure) in figures {
        card.part(part).text(&figure.to_string());
    }
    for (part, records) in [(".classic", tally.classic), (".long", tally.long)] {
        let (row, [fewest, longest]) = (card.part(part), menu::records(records));
        row.show(part == ".classic" || records != Records::default());
        row.part(".fewest").text(&fewest);
        row.part(".longest").text(&longest);
    }
    let chart = card.part(".chart");
    chart.set("aria-label", &menu::recent_results(&tally.recent));
    chart.list("result-template", &tally.recent, |bar, result| _ = bar.set("data-verdict", result.word()));
}
