//! The rating, the insights, and a card of results for each camper.

use tamarack_play::advice::slip::Part;
use tamarack_play::profile::insights::FEWEST_GAMES;
use tamarack_play::profile::statistics::{Bests, Tally, Verdict};
use tamarack_play::session::{animal_name, level_name};
use tamarack_play::sheets::statistics::{Action, View};
use tamarack_play::views::players::Face;
use tamarack_play::words::Message;
use tamarack_play::{app, say};
use tamarack_table::Colour;

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons;
use crate::parts::choices::player_counts;
use crate::parts::pictures::face;
use crate::parts::words::{aside, two_lines};

pub fn markup(view: &View) -> SheetMarkup {
    let body = [
        tag("section#rating").with([tag("h3").text(&view.rating), rating_plot(&view.ratings)]),
        insights(view),
        player_counts(view.players, |players| app::Action::of_sheet(Action::Show(players))),
        tag("div#tallies").with(view.tallies.iter().map(card)),
        tag("p.message").text(&view.solo.map(|moves| say!("solo-best", moves = moves))),
        aside(say!("statistics-help")),
        tag("div.row.quiet").with([buttons::of_sheet(&view.offers).plain(Action::Reset)]),
    ];
    SheetMarkup::new(say!("statistics"), body)
}

fn insights(view: &View) -> Tag {
    let section = tag("section#insights").with([tag("h3").text(say!("insights"))]);
    let Some(insights) = &view.insights else {
        return section.with([aside(say!("too-few-reviews", games = FEWEST_GAMES - view.reviewed_games))]);
    };
    let [before, now] = insights.accuracy;
    let trend = say!(
        "accuracy-trend",
        trend = <&str>::from(insights.trend),
        games = insights.games,
        before = before,
        now = now
    );
    let most = insights.losses.iter().map(|&(_, loss)| loss).max().unwrap_or_default().max(1);
    let loss = |&(part, loss): &(Part, u32)| {
        tag("div").set("--share", 100.0 * f64::from(loss) / f64::from(most)).with([
            tag("dt").text(say!("part-of-game", part = <&str>::from(part))),
            tag("dd").text(say!("count-of-moves", moves = (f64::from(loss) / 10.0).round() / 10.0)),
        ])
    };
    let slip =
        insights.most_common.map(|kind| say!("most-common-slip", kind = say!("slip-kind", kind = <&str>::from(kind))));
    let buttons = buttons::of_sheet(&view.offers);
    section.with([
        tag("p").text(trend),
        tag("p").text(say!("costliest-part", part = <&str>::from(insights.costliest_part()))),
        tag("dl").with(insights.losses.iter().map(loss)),
        tag("p").text(&slip),
        buttons::row([buttons.plain(Action::TakeLesson), buttons.plain(Action::SolvePuzzles)]),
    ])
}

fn rating_plot(ratings: &[u32]) -> Tag {
    let low = ratings.iter().copied().min().unwrap_or_default();
    let high = ratings.iter().copied().max().unwrap_or_default();
    let duels = ratings.len() - 1;
    let line: String = ratings.iter().enumerate().map(|(duel, rating)| format!("{duel} {} ", high - rating)).collect();
    let plot = tag("svg")
        .set("viewBox", format!("0 0 {} {}", duels.max(1), (high - low).max(1)))
        .set("preserveAspectRatio", "none")
        .with([tag("path").set("d", format!("M{line}"))]);
    tag("div#rating-plot")
        .set("role", "img")
        .label(say!("rating-plot", duels = duels, low = low, high = high))
        .set_all([("data-low", low), ("data-high", high)])
        .shown(duels > 0)
        .with([plot])
}

fn card(tally: &Tally) -> Tag {
    let camper = tally.camper;
    let name = say!("tally-name", name = animal_name(camper), level = camper.level().map(|_| level_name(camper)));
    let heading = tag("h3")
        .with([face(Face::of_camper(camper, Colour::Blue))])
        .with(two_lines(name, say!("win-rate", percent = tally.percent_won())));
    let card = tag("section.tally").with([heading]);
    if tally.games() == 0 {
        return card;
    }
    card.with([recent_results(&tally.recent), figures(tally), bests(tally)])
}

fn recent_results(recent: &[Verdict]) -> Tag {
    let count = |verdict| recent.iter().filter(|&&result| result == verdict).count();
    let summary = say!(
        "recent-results",
        games = recent.len(),
        won = count(Verdict::Won),
        lost = count(Verdict::Lost),
        drawn = count(Verdict::Drawn),
        left = count(Verdict::Left)
    );
    let bars = recent.iter().map(|&verdict| tag("i").set("data-verdict", <&str>::from(verdict)));
    tag("div.chart").set("role", "img").label(summary).with(bars)
}

fn figures(tally: &Tally) -> Tag {
    let figure = |name: Message, number: u64| {
        tag("div").with([tag("dt").text(name), tag("dd").text(say!("number", number = number))])
    };
    tag("dl").with([
        figure(say!("tally-played"), tally.games()),
        figure(say!("tally-won"), tally.won.into()),
        figure(say!("tally-lost"), tally.lost.into()),
        figure(say!("tally-drawn"), tally.drawn.into()),
        figure(say!("tally-streak"), tally.streak.into()),
        figure(say!("tally-best-streak"), tally.best_streak.into()),
        figure(say!("tally-given-up"), tally.given_up.into()).shown(tally.given_up > 0),
        figure(say!("tally-won-with-help"), tally.won_with_help.into()).shown(tally.won_with_help > 0),
    ])
}

fn bests(tally: &Tally) -> Tag {
    let heading = |scope, label| tag("th").set("scope", scope).text(label);
    let cell = |best: Option<Message>| tag("td").text(best.unwrap_or(say!("no-best")));
    let row = |label, bests: Bests| {
        tag("tr").with([
            heading("row", label),
            cell(bests.fewest_moves.map(|moves| say!("count-of-moves", moves = moves))),
            cell(bests.longest_chain.map(|hops| say!("count-of-hops", hops = hops))),
        ])
    };
    tag("table").with([
        tag("tr").with([tag("td"), heading("col", say!("fewest-moves")), heading("col", say!("longest-chain"))]),
        row(say!("classic-hops"), tally.classic),
        row(say!("long-hops"), tally.long).shown(tally.long != Bests::default()),
    ])
}
