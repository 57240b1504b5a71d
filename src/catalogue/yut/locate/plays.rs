//! Single plays of yut, along which a program's search can be led.
//!
//! Pieces enter the board in order, so a search that skips equal pieces still follows each play.

use std::collections::HashSet;

use rand::RngExt;

use crate::catalogue::yut::words;
use crate::problem::{Rng, seeded};
use crate::text::{Text, text};
use crate::yut::{Case, Square};

pub(super) const PIECES: usize = Case::JUDGE_PIECES;
const ROLLS: usize = Case::JUDGE_ROLLS;
/// Random plays from which the covering ones are picked.
const DRAWS: usize = 40_000;
const WITNESSES: usize = 4;

/// One way through a game. At most one of its moves breaks a rule.
#[derive(Debug, Clone)]
pub(super) struct Play {
    pub(super) case: Case,
    pub(super) moves: Vec<PlayedMove>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct PlayedMove {
    pub(super) choice: u64,
    pub(super) gain: i64,
    /// The same for moves that a program is likely to treat alike.
    pub(super) kind: u32,
    /// The same for moves that end in the same place.
    pub(super) destination: u32,
    pub(super) breaks: Option<Breach>,
}

/// A rule that a move breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Breach {
    /// The move ends where it may not.
    Blocked,
    /// The choice is no longer open. This changes few answers, and judges may not test it.
    Spent,
}

impl Play {
    pub(super) fn total(&self, moves: usize) -> i128 {
        let gains = self.moves[..moves]
            .iter()
            .map(|played| i128::from(played.gain));
        gains.sum()
    }

    /// The index of the move that breaks a rule, and the rule.
    pub(super) fn breach(&self) -> Option<(usize, Breach)> {
        let mut moves = self.moves.iter().enumerate();
        moves.find_map(|(at, played)| Some((at, played.breaks?)))
    }
}

/// Programs often keep a piece's route with its square, so the corner that it turned at is kept too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Piece {
    square: Square,
    corner: u8,
}

/// Something that a covering play shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    Move(Piece, u8),
    Blocked {
        mover: Piece,
        corner: u8,
    },
    /// A piece lands on a square while another stands on the other square of that number.
    BesideTwin(Square),
    /// A piece lands on a square that another has left, or after another has finished.
    Revisit(Square),
    AfterFinish(Square),
    /// A piece reaches the finish, exactly or not, when another has.
    SecondFinish(u8, bool),
    Spent(u8),
}

#[derive(Clone)]
struct Game {
    pieces: [Piece; PIECES],
    rolls: Vec<u8>,
    moves: Vec<PlayedMove>,
    features: Vec<Feature>,
}

impl Game {
    fn new() -> Self {
        let square = Square::START;
        Self {
            pieces: [Piece { square, corner: 0 }; PIECES],
            rolls: Vec::new(),
            moves: Vec::new(),
            features: Vec::new(),
        }
    }

    fn replay(play: &Play, moves: usize) -> Self {
        let mut game = Self::new();
        for (played, &roll) in play.moves.iter().zip(play.case.rolls()).take(moves) {
            game.make(played.choice as usize, roll);
        }
        game
    }

    /// The pieces that have entered, and the next one.
    fn choices(&self) -> usize {
        let entered = self
            .pieces
            .iter()
            .filter(|piece| piece.square != Square::START);
        PIECES.min(entered.count() + 1)
    }

    fn on(&self, square: Square) -> Option<Piece> {
        self.pieces.into_iter().find(|piece| piece.square == square)
    }

    fn breach(&self, piece: usize, roll: u8) -> Option<Breach> {
        let from = self.pieces[piece].square;
        match from.after(roll) {
            _ if from == Square::FINISH => Some(Breach::Spent),
            Square::FINISH => None,
            to => self.on(to).map(|_| Breach::Blocked),
        }
    }

    fn is_legal(&self) -> bool {
        self.moves.iter().all(|played| played.breaks.is_none())
    }

    fn make(&mut self, piece: usize, roll: u8) {
        let (from, breaks) = (self.pieces[piece], self.breach(piece, roll));
        let square = from.square.after(roll);
        let corner = from
            .square
            .shortcut()
            .map_or(from.corner, |_| from.square.number());
        let mover = Piece { square, corner };
        match (breaks, self.on(square)) {
            (Some(Breach::Spent), _) => self.features = vec![Feature::Spent(corner)],
            (Some(Breach::Blocked), Some(other)) => {
                let corner = other.corner;
                self.features = vec![Feature::Blocked { mover, corner }];
            }
            _ if self.is_legal() => self.note_legal(from, roll, mover),
            _ => {}
        }
        self.pieces[piece] = mover;
        self.rolls.push(roll);
        self.moves.push(PlayedMove {
            choice: piece as u64,
            gain: square.number().into(),
            kind: u32::from_le_bytes([from.square.0, from.corner, roll, 0]),
            destination: square.0.into(),
            breaks,
        });
    }

    fn note_legal(&mut self, from: Piece, roll: u8, to: Piece) {
        let square = to.square;
        let finished = self.on(Square::FINISH).is_some();
        let exact = roll == 1 || from.square.after(roll - 1) != square;
        let visited = (self.moves.iter()).any(|played| played.destination == u32::from(square.0));
        let beside_twin = square.twin().and_then(|twin| self.on(twin)).is_some();
        let features = [
            Some(Feature::Move(from, roll)),
            beside_twin.then_some(Feature::BesideTwin(square)),
            visited.then_some(Feature::Revisit(square)),
            finished.then_some(Feature::AfterFinish(square)),
            (finished && square == Square::FINISH)
                .then_some(Feature::SecondFinish(to.corner, exact)),
        ];
        self.features.extend(features.into_iter().flatten());
    }

    /// Plays on at random, with rolls up to `greatest`. A game stays with one piece often, to get far.
    fn finished(mut self, greatest: u8, may_break: bool, rng: &mut Rng) -> Option<Self> {
        let mut piece = 0;
        for _ in 0..20 * ROLLS {
            if self.moves.len() == ROLLS {
                return Some(self);
            }
            if rng.random_ratio(2, 5) {
                piece = rng.random_range(0..self.choices());
            }
            let roll = rng.random_range(1..=greatest);
            let breaks = may_break && self.is_legal() && rng.random_ratio(1, 3);
            if breaks || self.breach(piece, roll).is_none() {
                self.make(piece, roll);
            }
        }
        None
    }

    fn play(self) -> Play {
        Play {
            case: Case::new(&self.rolls).expect("ten legal rolls"),
            moves: self.moves,
        }
    }

    /// Collects the plays of `rolls` that break one rule and total `wanted`.
    fn find_illegal(&self, rolls: &[u8], wanted: i128, found: &mut Vec<Play>) {
        let Some(&roll) = rolls.get(self.moves.len()) else {
            let total: i64 = self.moves.iter().map(|played| played.gain).sum();
            if i128::from(total) == wanted && !self.is_legal() {
                found.push(self.clone().play());
            }
            return;
        };
        for piece in 0..self.choices() {
            if found.len() < WITNESSES && (self.is_legal() || self.breach(piece, roll).is_none()) {
                let mut next = self.clone();
                next.make(piece, roll);
                next.find_illegal(rolls, wanted, found);
            }
        }
    }
}

/// Legal plays that few programs get wrong.
pub(super) fn easy_plays() -> Vec<Play> {
    // In this one, no piece comes as far as the first corner.
    let mut shortest = Game::new();
    for piece in [0, 0, 0, 0, 1, 1, 1, 2, 2, 3] {
        shortest.make(piece, 1);
    }
    let mut rng = seeded(1);
    let games = std::iter::repeat_with(|| Game::new().finished(2, false, &mut rng));
    let is_plain =
        |game: &Game| game.choices() > 2 && game.pieces.iter().all(|piece| piece.corner == 0);
    let plain = games.flatten().filter(is_plain).take(2);
    std::iter::once(shortest)
        .chain(plain)
        .map(Game::play)
        .collect()
}

/// Plays that between them try every move and every rule.
pub(super) fn covering_plays() -> Vec<Play> {
    let mut rng = seeded(2);
    let draw = |number| Game::new().finished(5, number % 2 == 0, &mut rng);
    let games: Vec<_> = (0..DRAWS).filter_map(draw).collect();
    let (mut covered, mut plays) = (HashSet::new(), Vec::new());
    // Plays that show much go first, so that few are needed.
    for least in [12, 8, 5, 3, 2, 1] {
        for game in &games {
            let new = game
                .features
                .iter()
                .filter(|feature| !covered.contains(*feature));
            if new.count() >= least {
                covered.extend(game.features.iter().copied());
                plays.push(game.clone().play());
            }
        }
    }
    plays
}

/// Plays of `case` that would account for a program's wrong answer.
pub(super) fn witnesses(case: &Case, printed: Option<i128>) -> Vec<Play> {
    let mut found = Vec::new();
    match printed {
        _ if case.rolls().len() != ROLLS => {}
        Some(printed) if printed > i128::from(case.solve()) => {
            Game::new().find_illegal(case.rolls(), printed, &mut found);
        }
        _ => {
            let mut game = Game::new();
            for step in case.moves() {
                let piece = game
                    .pieces
                    .iter()
                    .position(|piece| piece.square == step.from);
                game.make(piece.unwrap_or_default(), step.roll);
            }
            found.extend((game.moves.len() == ROLLS).then(|| game.play()));
        }
    }
    found
}

/// A legal play that begins with the first `kept` moves of `play`, and goes on at random.
pub(super) fn continued(play: &Play, kept: usize, rng: &mut Rng) -> Option<Play> {
    Some(Game::replay(play, kept).finished(5, false, rng)?.play())
}

/// What a move does, as a clause. The Korean half ends in a modifier for 이동.
pub(super) fn describe(play: &Play, number: usize) -> Text {
    let game = Game::replay(play, number);
    let (played, roll) = (play.moves[number], play.case.rolls()[number]);
    let start = game.pieces[played.choice as usize].square;
    let (from, to) = (words::square(start), words::square(start.after(roll)));
    match played.breaks {
        Some(Breach::Spent) => Text::fixed(
            "a move of a piece that has finished",
            "이미 도착한 말을 고르는",
        ),
        Some(Breach::Blocked) => text!(
            "a move of {roll} from {from} to {to}, where another piece stands",
            "{from}에서 {roll}칸 가서 다른 말이 있는 {to}에 멈추는"; from = from, to = to
        ),
        None => text!(
            "a move of {roll} from {from} to {to}",
            "{from}에서 {roll}칸 가서 {to}에 멈추는"; from = from, to = to
        ),
    }
}
