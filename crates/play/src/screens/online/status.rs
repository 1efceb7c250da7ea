//! The status line at an online table.

use tamarack_engine::Seat;
use tamarack_protocol::{AWAY_MS, Cause, Chair, FIRST_MOVE_MS};

use super::clocks;
use super::state::{Online, Part};
use crate::context::{Context, ShareResult};
use crate::online::Followed;
use crate::say;
use crate::session::animal_name;
use crate::views::status::{Status, Tone, last_turn_of_each};
use crate::views::{house_rules, online, turn};
use crate::words::Message;

pub fn of(screen: &Online, context: &Context) -> Status {
    let mut status = match (screen.table(context), screen.part) {
        (None, _) | (_, Part::Missing) => return of_missing_table(screen, context),
        (Some(table), Part::Joining) => of_joining(table, context),
        (Some(table), Part::Lobby) => of_lobby(screen, table),
        (Some(table), Part::Game) => of_game(screen, table, context),
        (Some(table), Part::Result) => of_result(screen, table),
    };
    if let Some(trouble) = trouble(screen, context) {
        status = Status { detail: trouble, tone: Tone::Warning, ..status };
    }
    status.spoken(screen.remark(context).into_iter().flat_map(|remark| [remark.speaker, remark.words]))
}

fn trouble(screen: &Online, context: &Context) -> Option<Vec<Message>> {
    let table = screen.table(context)?;
    if context.online.refusal_to_show(screen.id) == Some(Cause::OtherVersion) {
        return Some(vec![online::refusal(Cause::OtherVersion)]);
    }
    let cause = online::trouble(context);
    if screen.move_failed_at == Some(table.table().step) && screen.part == Part::Game {
        return Some(vec![say!("move-failed"), cause.unwrap_or_else(|| online::refusal(Cause::Stale))]);
    }
    let on_its_way = table.pending_path().map(|_| say!("move-is-on-its-way"));
    Some(on_its_way.into_iter().chain([cause?]).collect())
}

fn of_missing_table(screen: &Online, context: &Context) -> Status {
    let refusal = context.online.refusal_to_show(screen.id);
    let headline = if refusal == Some(Cause::NoSuchTable) { say!("table-is-gone") } else { say!("finding-table") };
    Status::new(headline).detail(refusal.map(online::refusal).or_else(|| online::trouble(context)))
}

fn rules_of(table: &Followed) -> Vec<Message> {
    let rules = table.table().rules;
    let mut names = online::rule_names(rules);
    names.extend(rules.clock.map(|clock| online::clock_name(Some(clock))));
    house_rules::sentence(names).into_iter().collect()
}

fn makers_name(table: &Followed) -> Message {
    online::name_of(table.maker().map_or(Seat::default(), |maker| maker.seat), table)
}

fn of_joining(table: &Followed, context: &Context) -> Status {
    let status = match reopened_seat(table) {
        Some(question) => Status::new(question),
        None => {
            let name = table.maker().and_then(|maker| maker.person.as_ref()?.name.as_deref());
            Status::new(say!("invited-by", named = name.is_some(), name = name)).detail(rules_of(table))
        }
    };
    match online::storage_warning(context) {
        Some(warning) => status.detail([warning]).tone(Tone::Warning),
        None => status,
    }
}

/// Asks a spectator whether it is theirs.
fn reopened_seat(table: &Followed) -> Option<Message> {
    let chair = table.free_chair().filter(|chair| chair.person.is_some())?;
    Some(say!("seat-is-open-again", name = online::name_of(chair.seat, table)))
}

fn of_lobby(screen: &Online, table: &Followed) -> Status {
    let open_seats = table.table().chairs.iter().filter(|chair| chair.is_open()).count();
    let status = if !table.can_arrange() {
        Status::new(say!("waiting-for-start", name = makers_name(table))).detail(rules_of(table))
    } else if open_seats == 0 {
        Status::new(say!("table-is-full"))
    } else {
        Status::new(say!("invite-your-friends")).detail([say!("scan-or-code")])
    };
    let status = status.spoken([say!("open-seats", seats = open_seats)]);
    match screen.share_result {
        Some(ShareResult::Cancelled) | None => status,
        Some(result) => Status { detail: vec![result.in_words()], ..status },
    }
}

fn of_game(screen: &Online, table: &Followed, context: &Context) -> Status {
    let session = &screen.session;
    if let Some(status) = screen.replay.as_ref().and_then(turn::of_replay).or_else(|| turn::of_move_in_air(session)) {
        return status;
    }
    if table.pending_path().is_some() {
        return Status::new(say!("sending-move"));
    }
    let seat = session.timeline.shown().position().turn();
    let status = if !table.is_own_turn() {
        of_others_turn(screen, table, seat)
    } else if session.shows_head_start() {
        turn::of_head_start(session, seat)
    } else {
        turn::of_own_turn(session, seat)
    };
    if session.board.has_open_chain() {
        return status;
    }
    if clocks::own_last_second(table, context).is_some() {
        return Status { detail: vec![say!("time-is-running-out")], tone: Tone::Warning, ..status };
    }
    if let Some(question) = reopened_seat(table) {
        return Status { detail: [question].into_iter().chain(online::storage_warning(context)).collect(), ..status };
    }
    match table_news(table) {
        Some(news) => Status { detail: vec![news], tone: Tone::Plain, ..status },
        None => status,
    }
}

fn of_others_turn(screen: &Online, table: &Followed, seat: Seat) -> Status {
    let about_mover = |id| Status::new(say!(id).about(screen.session.company(), seat));
    let person = table.table().chair(seat).and_then(Chair::playing_person);
    let news = turn::latest_news(&screen.session);
    let status = match person.and_then(|person| person.away_since) {
        None => about_mover("is-thinking").detail(news),
        Some(_) if table.table().among_strangers => {
            about_mover("is-away").detail([say!("stranger-is-away", seconds = AWAY_MS / 1000)])
        }
        Some(_) if table.table().rules.clock.is_some() => about_mover("is-away").detail(news),
        Some(_) => about_mover("is-away").detail([say!("game-waits")]),
    };
    if table.is_seated() { status } else { status.detail([say!("you-are-watching")]) }
}

/// What matters more than the last move.
fn table_news(table: &Followed) -> Option<Message> {
    if let Some(camper) = table.own_chairs().find(|chair| chair.is_minded()).and_then(|chair| chair.camper) {
        return Some(say!("camper-plays-for-you", camper = animal_name(camper)));
    }
    if let Some(asked) = &table.table().takeback {
        let name = online::name_of(asked.seat, table);
        return match asked.waits_for[..] {
            [] => table.is_own(asked.seat).then(|| say!("takeback-refused")),
            _ if table.is_own(asked.seat) => Some(say!("takeback-asked")),
            _ => Some(say!("takeback-wanted", name = name)),
        };
    }
    let is_first_move = table.table().among_strangers && table.table().clock_runs_from.is_none() && table.is_seated();
    is_first_move.then(|| say!("first-move-limit", seconds = FIRST_MOVE_MS / 1000))
}

fn of_result(screen: &Online, table: &Followed) -> Status {
    let session = &screen.session;
    let Some(ending) = session.ending() else { return Status::default() };
    let status = Status::of_ending(session, ending).spoken(last_turn_of_each(session));
    let names = |seats: Vec<Seat>| seats.into_iter().map(|seat| online::name_of(seat, table)).collect::<Vec<_>>();
    let wishes = table.rematch_wishes();
    let news = if table.wants_rematch() {
        let awaited = table.table().chairs.iter().filter(|chair| chair.holds_up_rematch());
        say!("rematch-waits", names = names(awaited.map(|chair| chair.seat).collect()))
    } else if !wishes.is_empty() {
        say!("rematch-wanted", count = wishes.len(), names = names(wishes))
    } else {
        return status;
    };
    Status { detail: vec![news], ..status }
}
