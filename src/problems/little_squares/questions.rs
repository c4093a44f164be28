//! The lesson's questions.

use serde::Serialize;

use super::fast::{Pieces, pieces};
use super::trace::replies;
use super::{
    Board, GrundyValues, LittleSquares, Move, NimState, Piece, Solution, Take, Winner, run_value,
};
use crate::{Ask, Question, Quiz, Random, Reply};

/// A question of any kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "name", rename_all = "kebab-case")]
pub enum LittleSquaresQuestion {
    /// Which move wins? The strip has one short run, so counting cells can settle it.
    Move(Question<Board, Exchange, MoveReason>),
    /// Who wins two strips that are each winning alone?
    Pair(Question<PairFacts, Winner, PairReason>),
    /// Which move wins at Nim with two heaps?
    TwoHeaps(Question<HeapsFacts, NimExchange, HeapsReason>),
    /// Which move wins at Nim with three?
    ThreeHeaps(Question<HeapsFacts, NimExchange, HeapsReason>),
    /// What is this strip's Grundy value, given those one move away?
    Mex(Question<MexFacts, u32, MexReason>),
    /// What is this strip's Grundy value, given those of runs?
    Pieces(Question<PiecesFacts, u8, PiecesReason>),
}

impl Quiz for LittleSquares {
    type AnyQuestion = LittleSquaresQuestion;

    const QUESTIONS: &'static [(&'static str, Ask<Self::AnyQuestion>)] = &[
        ("move", |random| LittleSquaresQuestion::Move(winning_move(random))),
        ("pair", |random| LittleSquaresQuestion::Pair(pair(random))),
        ("two-heaps", |random| LittleSquaresQuestion::TwoHeaps(heaps(random, 2))),
        ("three-heaps", |random| LittleSquaresQuestion::ThreeHeaps(heaps(random, 3))),
        ("mex", |random| LittleSquaresQuestion::Mex(mex(random))),
        ("pieces", |random| LittleSquaresQuestion::Pieces(by_pieces(random))),
    ];
}

/// A column with both cells empty. Bit 0 is an empty top cell, and bit 1 an empty bottom one.
const EMPTY: u32 = 0b11;

/// The board with these columns, strip after strip.
fn board_of(width: usize, columns: &[u32]) -> Board {
    let mut cells = String::new();
    for strip in columns.chunks(width) {
        for bit in [0b01, 0b10] {
            cells.extend(strip.iter().map(|column| if column & bit == 0 { '#' } else { '.' }));
        }
    }
    Board::from_cells(width, &cells)
}

/// A strip in which more than half of the columns are wholly empty, on average.
fn random_strip(random: &mut Random, width: usize) -> Board {
    let columns: Vec<u32> = (0..width).map(|_| random.below(8).min(EMPTY)).collect();
    board_of(width, &columns)
}

/// A move, with the cells that remain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CountedMove {
    /// The square that it fills.
    pub played: Move,
    /// How many cells it leaves empty.
    pub left: usize,
}

fn counted(board: &Board, played: Move) -> CountedMove {
    CountedMove { played, left: board.empty_cells() - played.size * played.size }
}

/// The learner's move, and how the opponent punishes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Exchange {
    /// The learner's move.
    pub own: CountedMove,
    /// The opponent's winning move, where a block still fits.
    pub counter: Option<CountedMove>,
}

/// Why a move loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MoveReason {
    /// A block still fits.
    Open,
    /// No block fits, and an odd number of cells are empty.
    Odd,
}

fn winning_move(random: &mut Random) -> Question<Board, Exchange, MoveReason> {
    let length = random.between(2, 3) as usize;
    let start = random.below(6 - length as u32) as usize;
    let mut columns = [0; 5].map(|_| random.below(EMPTY));
    columns[start..start + length].fill(EMPTY);
    let (row, loose) = (random.below(2) as usize, if start == 0 { 4 } else { 0 });
    columns[loose] = 1 << row;
    let board = board_of(5, &columns);

    let mut moves = [(0, start, 2), (row, loose, 1), (1 - row, start, 1), (row, start + 1, 1)];
    // In a run of two, the last move is no different from the one before it.
    let moves = &mut moves[..=length];
    random.shuffle(moves);
    let reply = |&(row, col, size): &(usize, usize, usize)| {
        let played = Move { row, col, size };
        let after = board.after(played);
        let fits_block = after.strips().flat_map(pieces).any(|piece| piece.columns > 1);
        let (reason, counter) = match Solution::find(&after, &Pieces).winning_move {
            None => (None, None),
            Some(next) if fits_block => (Some(MoveReason::Open), Some(counted(&after, next))),
            Some(_) => (Some(MoveReason::Odd), None),
        };
        Reply { value: Exchange { own: counted(&board, played), counter }, reason }
    };
    Question { replies: moves.iter().map(reply).collect(), facts: board }
}

/// Two strips that are each winning alone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PairFacts {
    /// The board that they make.
    pub input: Board,
    /// The first player's winning move, if there is one.
    pub winning: Option<CountedMove>,
}

/// The false rule behind naming the wrong winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PairReason {
    /// Whoever wins each strip wins both.
    BothWin,
    /// Two winning strips always cancel.
    Cancel,
}

fn pair(random: &mut Random) -> Question<PairFacts, Winner, PairReason> {
    let mut columns = [0; 6];
    let (upper, lower) = (random.below(2) as usize, 3 + random.below(2) as usize);
    columns[upper..upper + 2].fill(EMPTY);
    let other = [[EMPTY, EMPTY], [EMPTY, EMPTY], [0, 0b01], [EMPTY, 0b10]];
    [columns[lower], columns[lower + 1]] = other[random.below(4) as usize];
    let board = board_of(3, &columns);
    let winning = Solution::find(&board, &Pieces).winning_move.map(|first| counted(&board, first));
    let replies = vec![
        Reply { value: Winner::First, reason: winning.is_none().then_some(PairReason::BothWin) },
        Reply { value: Winner::Second, reason: winning.is_some().then_some(PairReason::Cancel) },
    ];
    Question { facts: PairFacts { input: board, winning }, replies }
}

/// A winning position in Nim.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct HeapsFacts {
    /// The heaps' sizes.
    pub heaps: Vec<u8>,
    /// Their XOR.
    pub xor: u8,
}

/// The learner's move in Nim, and how the opponent punishes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NimExchange {
    /// The learner's move.
    pub own: Take,
    /// The heaps' XOR after it.
    pub xor: u8,
    /// The opponent's winning move, if there is one.
    pub counter: Option<Take>,
}

/// Why a move in Nim loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum HeapsReason {
    /// Taking another number from that heap would win.
    Amount,
    /// No move in that heap wins.
    Heap,
}

fn heaps(random: &mut Random, count: usize) -> Question<HeapsFacts, NimExchange, HeapsReason> {
    let state = loop {
        let mut sizes = [2, 3, 4, 5, 6, 7];
        random.shuffle(&mut sizes);
        let state = NimState::new(sizes[..count].to_vec(), Vec::new());
        if state.xor != 0 {
            break state;
        }
    };
    let mut replies = Vec::new();
    for &own in &state.choices {
        let mut sizes = state.heaps.clone();
        sizes[own.heap] = own.left;
        let after = NimState::new(sizes, Vec::new());
        let counter = after.choices.iter().copied().find(|next| next.wins);
        let could_win = state.choices.iter().any(|other| other.wins && other.heap == own.heap);
        let why = if could_win { HeapsReason::Amount } else { HeapsReason::Heap };
        let value = NimExchange { own, xor: after.xor, counter };
        replies.push(Reply { value, reason: counter.is_some().then_some(why) });
    }
    Question { facts: HeapsFacts { heaps: state.heaps, xor: state.xor }, replies }
}

/// A strip whose moves lead to Grundy values with a gap, so its own is not their largest plus one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MexFacts {
    /// The strip.
    pub input: Board,
    /// Its Grundy value.
    pub mex: u32,
}

/// Why a number is not the mex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MexReason {
    /// A move leads to it.
    Listed,
    /// A smaller number is missing too.
    Skips,
}

fn mex(random: &mut Random) -> Question<MexFacts, u32, MexReason> {
    // Left to chance, the answer would nearly always be 2.
    let wanted = random.below(3);
    loop {
        let board = random_strip(random, 5);
        let moves = board.strips().flat_map(|strip| replies(&Pieces, strip));
        let seen = moves.fold(0u32, |seen, reply| seen | 1 << reply.value);
        let (mex, above) = (seen.trailing_ones(), u32::BITS - seen.leading_zeros());
        if mex != wanted || mex == above || seen.count_ones() < 2 {
            continue;
        }
        let reply = |value: u32| {
            let why = if seen >> value & 1 == 1 { MexReason::Listed } else { MexReason::Skips };
            Reply { value, reason: (value != mex).then_some(why) }
        };
        let replies = (0..=above).map(reply).collect();
        return Question { facts: MexFacts { input: board, mex }, replies };
    }
}

/// A strip, and what its Grundy value is made of.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PiecesFacts {
    /// The strip.
    pub input: Board,
    /// The Grundy value of a run of each length, from 0.
    pub runs: Vec<u8>,
    /// The strip's pieces, from the left.
    pub pieces: Vec<Piece>,
    /// The XOR of their values.
    pub xor: u8,
}

/// How the pieces were combined wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PiecesReason {
    /// Their values are added.
    Sum,
    /// The loose cells are left out.
    Loose,
    /// The runs count as one.
    Wall,
}

fn by_pieces(random: &mut Random) -> Question<PiecesFacts, u8, PiecesReason> {
    use PiecesReason::*;
    const WIDTH: usize = 8;
    loop {
        let input = random_strip(random, WIDTH);
        let xor = input.strips().fold(0, |xor, strip| xor ^ Pieces.value(strip));
        let pieces: Vec<_> = input.strips().flat_map(pieces).collect();
        let (mut sum, mut loose, mut length) = (0, 0, 0);
        for piece in &pieces {
            sum += piece.value;
            loose ^= u8::from(piece.columns == 0);
            length += piece.columns;
        }
        let wrong = [(Sum, sum), (Loose, xor ^ loose), (Wall, run_value(length) ^ loose)];
        if wrong.iter().fold(1u32 << xor, |seen, (_, number)| seen | 1 << number).count_ones() < 4 {
            continue;
        }
        let runs = (0..WIDTH).map(run_value).collect();
        return Question::shuffled(random, PiecesFacts { input, runs, pieces, xor }, xor, wrong);
    }
}
