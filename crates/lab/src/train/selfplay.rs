//! Games of the net against itself, and what they teach by TD(λ).
//!
//! A game goes on until every seat has filled its home, so that the losers' moves are counted too.

use tamarack_engine::lab::{Dice, Inputs, MOVE, Memory, Role, View, legal_moves, search_duel};
use tamarack_engine::{Game, Hole, Hops, Marbles, Move, Net, Players, Position, Rules, Seat};

use super::course::Course;
use super::model::{Example, Lesson};
use super::stranger::Leanings;

/// How much of a surprise later in the game is passed back by each move.
const LAMBDA: f32 = 0.65;

/// A game is given up after this many rounds without progress.
const PATIENCE: usize = 8;

/// A move that gains no more steps than this is never cut short.
const SAFE_STEPS: i32 = 2;

/// How the games of one round are played.
pub struct SelfPlay<'a> {
    pub net: &'a Net,
    pub inputs: Inputs,
    pub players: &'a [Players],
    pub hops: Hops,
    pub marbles: Marbles,
    /// In a duel, how much delaying the rival is worth against hurrying, in percent.
    pub rivalry: i32,
    /// The percentage of players who have [`Leanings`] of their own.
    pub strangers: usize,
    /// How many moves ahead the players of a duel search. In a crowd, more than 1 makes them mind their rivals.
    pub depth: u32,
    pub curiosity: usize,
    /// For each step beyond two, the chance in a hundred that a chain is cut short.
    pub chain_cuts: usize,
    /// The scout's crossing, if there is one. Every other game opens with a part of it.
    pub scouted: &'a [Move],
}

/// The moves that the mover needs after a move, and in a duel those that the rival needs, in [`MOVE`]s.
type Needs = [i32; 2];

/// A move, and what its player expected.
struct Turn {
    before: Position,
    play: Move,
    best: Needs,
    chosen: Needs,
}

impl SelfPlay<'_> {
    /// Plays a game, and makes an example of each position.
    pub fn examples(&self, dice: &mut Dice) -> Vec<Example> {
        let (turns, end) = self.play(dice);
        let (mut examples, mut after) = (Vec::with_capacity(turns.len()), &end);
        for (Turn { before, .. }, needed) in turns.iter().zip(hindsight(&turns, &end)).rev() {
            let (seat, rival) = (before.turn(), before.turn().opposite());
            let lesson = |position, seat, role, needed| Lesson::new(self.inputs, position, seat, role, needed);
            match needed {
                Hindsight::Before([own, rivals]) => examples.push(Example(
                    lesson(before, seat, Role::ToMove, own),
                    Some(lesson(before, rival, Role::Waiting, rivals)),
                )),
                Hindsight::After(own) => examples.push(Example(lesson(after, seat, Role::Waiting, own), None)),
                Hindsight::Home => {}
            }
            after = before;
        }
        examples
    }

    /// Plays a game in a crowd, and makes a course for each seat.
    pub fn courses(&self, dice: &mut Dice) -> Vec<Course> {
        let (turns, end) = self.play(dice);
        let needs = hindsight(&turns, &end);
        let course_of = |&seat: &Seat| {
            let mut course = Course::new(self.inputs, &turns[0].before, seat);
            for (turn, needed) in turns.iter().zip(&needs).take_while(|(turn, _)| !is_home(&turn.before, seat)) {
                course.follow(turn.before.turn(), turn.play);
                if let Hindsight::After(needed) = *needed
                    && turn.before.turn() == seat
                {
                    course.teach(needed);
                }
            }
            course
        };
        end.players().seats().iter().map(course_of).collect()
    }

    fn play(&self, dice: &mut Dice) -> (Vec<Turn>, Position) {
        let players = self.players[dice.below(self.players.len())];
        let mut position = Position::start_with(players, self.marbles).expect("every recipe is of a real game");
        let mut turns = Vec::new();
        // The mover's view is always the first.
        let mut views: Vec<View> = players.seats().iter().map(|&seat| self.net.view(&position, seat)).collect();
        // Random openings, and now and then a careless player, show the net what good play never would.
        let opening = dice.below(4 * players.count());
        let blunders_in_100 = Seat::ALL.map(|_| if dice.below(16) == 0 { 25 } else { 2 });
        let is_stranger = |dice: &mut Dice| self.strangers > 0 && dice.below(100) < self.strangers;
        let leanings = Seat::ALL.map(|_| if is_stranger(dice) { Leanings::random(dice) } else { Leanings::PLAIN });
        let (mut progress, mut record, mut idle) = (0, 0, 0);
        let mut memory = Memory::default();
        let is_guided = !self.scouted.is_empty() && dice.below(2) == 0;
        let guide = if is_guided { &self.scouted[..dice.below(self.scouted.len())] } else { &[] };
        while idle < PATIENCE * players.count() && !players.seats().iter().all(|&seat| is_home(&position, seat)) {
            let (seat, options) = (position.turn(), self.options(&position, &views, dice));
            let blunders = turns.len() < opening || dice.below(100) < blunders_in_100[seat.index()];
            let cost = |[own, rival]: Needs| own - rival * self.rivalry / 100;
            let (style, vagueness) = (leanings[seat.index()], if blunders { 1 << 24 } else { self.curiosity });
            let mut pick = |style: Leanings, vagueness: usize| {
                let felt = |&&(play, needs): &&_| style.cost(seat, play, cost(needs)) + dice.below(vagueness) as i32;
                *options.iter().min_by_key(felt).expect("there is always a move or a pass")
            };
            let ((favourite, mut best), (mut play, mut chosen)) = (pick(Leanings::PLAIN, 0), pick(style, vagueness));
            let second_thought = match self.depth {
                1 => None,
                _ if is_duel(&position) => self.search(&position, &options, &mut memory),
                _ => self.mind_rivals(&position, &views, &options),
            };
            if let Some((found, needs)) = second_thought {
                best = needs;
                // A player who strays from the net's first thought strays from the search as well.
                if play == favourite || play == found {
                    (play, chosen) = (found, needs);
                }
            }
            if let Some(&guided) = options.iter().find(|option| Some(&option.0) == guide.get(turns.len())) {
                (play, chosen) = guided;
            }
            turns.push(Turn { before: position, play, best, chosen });
            position.apply(play);
            views.iter_mut().for_each(|view| self.net.play(view, seat, play));
            views.rotate_left(1);
            progress += play.advance(seat);
            (record, idle) = if progress > record { (progress, 0) } else { (record, idle + 1) };
        }
        (turns, position)
    }

    /// The best option by a search, with its needs moved apart or together until they agree with the search's lead.
    fn search(&self, position: &Position, options: &[(Move, Needs)], memory: &mut Memory) -> Option<(Move, Needs)> {
        let game = Game::new(*position, Rules { hops: self.hops, ..Rules::default() });
        let moves: Vec<Move> = options.iter().map(|option| option.0).collect();
        let (best, lead) = search_duel(&game, &moves, self.depth, self.net, memory);
        let &(_, [own, rival]) = options.iter().find(|option| option.0 == best)?;
        let surprise = lead? - (rival - own - MOVE / 2);
        Some((best, [own - surprise / 2, rival + surprise / 2]))
    }

    /// Of the options that are nearly the best for the mover, the best once what it gives the rivals counts too.
    fn mind_rivals(&self, position: &Position, views: &[View], options: &[(Move, Needs)]) -> Option<(Move, Needs)> {
        let (seat, least) = (position.turn(), options.iter().map(|(_, [own, _])| *own).min()?);
        let seats = position.players().round_from(seat).zip(views).skip(1);
        let racing: Vec<&View> = seats.filter(|&(rival, _)| !is_home(position, rival)).map(|(_, view)| view).collect();
        let cost = |&(play, [own, _]): &(Move, Needs)| {
            let rivals: i32 = racing.iter().map(|view| self.net.needed_after(view, Role::Waiting, seat, play)).sum();
            own * racing.len() as i32 - rivals
        };
        let near = options.iter().copied().filter(|(_, [own, _])| *own < least + MOVE * 3 / 4);
        near.min_by_key(cost).filter(|_| !racing.is_empty())
    }

    /// The moves that do not go back, if there are any, as the net judges them.
    fn options(&self, position: &Position, views: &[View], dice: &mut Dice) -> Vec<(Move, Needs)> {
        let (seat, is_duel) = (position.turn(), is_duel(position));
        let mut moves = if is_home(position, seat) { vec![Move::Pass] } else { legal_moves(position, self.hops) };
        if moves.iter().any(|play| play.advance(seat) >= 0) {
            moves.retain(|play| play.advance(seat) >= 0);
        }
        if self.chain_cuts > 0 {
            self.cut_chains(&mut moves, seat, dice);
        }
        let may_finish = (position.home_of(seat) - position.occupied()).len() == 1;
        let finishes = |play: Move| {
            let mut after = *position;
            after.apply(play);
            is_home(&after, seat)
        };
        let needs = |play: Move| {
            let needed = |view: &View, role: Role| self.net.needed_after(view, role, seat, play).max(MOVE);
            let own = if may_finish && finishes(play) { 0 } else { needed(&views[0], Role::Waiting) };
            [own, if is_duel { needed(&views[1], Role::ToMove) } else { 0 }]
        };
        moves.into_iter().map(|play| (play, needs(play))).collect()
    }

    /// Cuts each marble's chains short at random, in place of the blocks that only a search would find.
    fn cut_chains(&self, moves: &mut Vec<Move>, seat: Seat, dice: &mut Dice) {
        let mut uncut = Vec::with_capacity(moves.len());
        for of_one_marble in moves.chunk_by(|one, other| origin(*one) == origin(*other)) {
            let longest = SAFE_STEPS + (dice.below(100) / self.chain_cuts) as i32;
            uncut.extend(of_one_marble.iter().filter(|play| play.advance(seat) <= longest));
        }
        if !uncut.is_empty() {
            *moves = uncut;
        }
    }
}

/// What the end of a game shows of one turn.
enum Hindsight {
    /// In a duel, the moves that the mover and its rival needed before it.
    Before([f32; 2]),
    /// Otherwise, those that the mover needed after it.
    After(f32),
    /// The mover needed no more.
    Home,
}

/// Goes back through a game from its `end`. There is an answer for each of the `turns`.
fn hindsight(turns: &[Turn], end: &Position) -> Vec<Hindsight> {
    let mut needed = Seat::ALL.map(|seat| if is_home(end, seat) { 0.0 } else { needed_when_stuck(end, seat) });
    let (mut found, mut after) = (Vec::with_capacity(turns.len()), end);
    for Turn { before, best, chosen, .. } in turns.iter().rev() {
        let (seat, rival) = (before.turn(), before.turn().opposite());
        // The surprise is measured from the chosen move, so exploring does not count against the position.
        let revised = |side: usize, later: f32| in_moves(best[side]) + LAMBDA * (later - in_moves(chosen[side]));
        if is_duel(before) {
            needed[seat.index()] = 1.0 + revised(0, needed[seat.index()]);
            needed[rival.index()] = revised(1, needed[rival.index()]);
            found.push(Hindsight::Before([needed[seat.index()], needed[rival.index()]]));
        } else if is_home(before, seat) {
            found.push(Hindsight::Home);
        } else {
            found.push(if is_home(after, seat) { Hindsight::Home } else { Hindsight::After(needed[seat.index()]) });
            needed[seat.index()] = 1.0 + revised(0, needed[seat.index()]);
        }
        after = before;
    }
    found.reverse();
    found
}

fn origin(play: Move) -> Option<Hole> {
    match play {
        Move::Marble { from, .. } => Some(from),
        Move::Pass => None,
    }
}

fn in_moves(estimate: i32) -> f32 {
    estimate as f32 / MOVE as f32
}

/// As under the 30-move rule. Under the other, a camper's manners see to it that a blocker can leave.
fn is_home(position: &Position, seat: Seat) -> bool {
    let (home, players, each) = (position.home_of(seat), position.players(), position.marbles_each());
    // A real duel lasts until that rule applies, so its net is spared a clock that it cannot see. One of six may not.
    let any_marble_counts = (players == Players::Two && each != Marbles::Six)
        || position.played() >= each.home_rule_turns() * players.count() as u32;
    let own = home & position.marbles(seat);
    own == home || (any_marble_counts && !own.is_empty() && (home - position.occupied()).is_empty())
}

/// Whether there are two players and both are still racing.
fn is_duel(position: &Position) -> bool {
    position.players() == Players::Two && !Players::Two.seats().iter().any(|&seat| is_home(position, seat))
}

/// A gloomy guess, so that getting stuck never pays.
fn needed_when_stuck(position: &Position, seat: Seat) -> f32 {
    (position.distance(seat) as f32 - position.marbles_each().home_distance() as f32) / 2.0 + 4.0
}
