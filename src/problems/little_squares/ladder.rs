//! The lesson's exercises: Nim's winner, the mex, and one strip's Grundy value.

use std::iter::repeat_with;

use super::{Board, NimState, Solution, fast};
use crate::Random;
use crate::ladder::{Exercise, Test};

const MOST_NUMBERS: u32 = 20;
const LARGEST: u8 = 100;
/// Trying every move is quick at this width, even in Python.
const WIDEST: usize = 6;
const RANDOM_TESTS: usize = 12;

pub(crate) fn exercises() -> [Exercise; 3] {
    let random = &mut Random::new(389);
    [nim(random), mex(random), strip(random)]
}

/// Their count, and then the numbers.
fn listed(numbers: &[u8]) -> String {
    let words: Vec<_> = numbers.iter().map(u8::to_string).collect();
    format!("{}\n{}", numbers.len(), words.join(" "))
}

fn nim(random: &mut Random) -> Exercise {
    let xor = |heaps: &[u8]| NimState::new(heaps.to_vec(), Vec::new()).xor;
    let mut games = vec![vec![2, 3, 4], vec![1, 2, 3], vec![1], vec![2], vec![4, 4], vec![2, 4]];
    games.push(vec![LARGEST; MOST_NUMBERS as usize]);
    for _ in 0..RANDOM_TESTS {
        let count = random.between(2, MOST_NUMBERS - 1);
        let mut heaps: Vec<_> =
            (0..count).map(|_| random.between(1, LARGEST.into()) as u8).collect();
        games.push(heaps.clone());
        // Left to chance, the first player would nearly always win.
        if let last @ 1..=LARGEST = xor(&heaps) {
            heaps.push(last);
            games.push(heaps);
        }
    }
    let winner = |heaps: &[u8]| if xor(heaps) == 0 { "second" } else { "first" };
    Exercise::new("nim", games.iter().map(|heaps| Test::new(&listed(heaps), winner(heaps))))
}

fn mex(random: &mut Random) -> Exercise {
    let mut lists = vec![vec![3, 0, 1, 0], vec![0], vec![1], vec![1, 0], vec![0, LARGEST]];
    lists.push((0..MOST_NUMBERS as u8).rev().collect());
    for _ in 0..RANDOM_TESTS {
        let mut list: Vec<_> = (0..random.below(MOST_NUMBERS / 2) as u8).collect();
        let extras = random.between(1, MOST_NUMBERS / 2);
        list.extend((0..extras).map(|_| random.below(MOST_NUMBERS) as u8));
        random.shuffle(&mut list);
        lists.push(list);
    }
    let test = |list: &Vec<u8>| {
        let seen = list.iter().fold(0u128, |seen, number| seen | 1 << number);
        Test::new(&listed(list), seen.trailing_ones())
    };
    Exercise::new("mex", lists.iter().map(test))
}

fn strip(random: &mut Random) -> Exercise {
    let chosen = ["#........#", "##", ".#", ".##.", "#...", "..#...#..."].map(String::from);
    let empty = (1..=WIDEST).map(|width| "..".repeat(width));
    let others = repeat_with(|| {
        (0..2 * WIDEST).map(|_| if random.below(6) == 0 { '#' } else { '.' }).collect()
    });
    let test = |cells: String| {
        let board = Board::from_cells(cells.len() / 2, &cells);
        let rows: Vec<_> = board.rows().collect();
        Test::new(&rows.join("\n"), Solution::find(&board, &fast::Pieces).xor)
    };
    let all = chosen.into_iter().chain(empty).chain(others.take(RANDOM_TESTS));
    Exercise::new("strip", all.map(test))
}
