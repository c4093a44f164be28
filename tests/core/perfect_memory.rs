use std::collections::HashMap;

use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};
use proptest::prelude::*;
use upsolve::problems::perfect_memory::{
    CurvePoint, Deal, DealBlockKind, Deck, OutcomeTree, PerfectMemory, RecurrenceStep, Slip, Step,
    TableCell, TableStep,
};
use upsolve::{Answer, Cause, Game, Job, Method, MoveError, Problem, Study, Unit};

use crate::{METHODS, assert_close, cause_of, seeded, steps};

pub fn deck(pairs: u64) -> Deck {
    Deck::new(2, pairs).unwrap()
}

fn answer(pairs: u64, method: Method) -> f64 {
    PerfectMemory::solve(&deck(pairs), method).unwrap().answer
}

/// Every way to lay out `pairs` pairs, up to the names of the symbols.
pub fn deals(pairs: usize) -> Vec<Vec<usize>> {
    let Some(newest) = pairs.checked_sub(1) else { return vec![vec![]] };
    let mut all = Vec::new();
    for smaller in deals(newest) {
        for place in 0..=smaller.len() {
            let mut deal = smaller.clone();
            deal.insert(place, newest);
            deal.insert(0, newest);
            all.push(deal);
        }
    }
    all
}

/// Plays a deal with real cards and a real memory.
pub fn turns_on(deal: &[usize]) -> usize {
    let (mut pile, mut memory, mut turns) = (deal.to_vec(), Vec::new(), 0);
    while !pile.is_empty() || !memory.is_empty() {
        turns += 1;
        let twice = |face: &&usize| memory.iter().filter(|seen| seen == face).count() == 2;
        let taken = memory.iter().find(twice).copied().or_else(|| {
            let first = pile.remove(0);
            if memory.contains(&first) {
                return Some(first);
            }
            let second = pile.remove(0);
            memory.extend([first, second]);
            (first == second).then_some(first)
        });
        memory.retain(|&face| Some(face) != taken);
    }
    turns
}

#[test]
fn every_deal_of_a_small_deck_gives_the_mean_the_fraction_and_the_distribution() {
    for pairs in 1..=6 {
        let lengths: Vec<usize> = deals(pairs).iter().map(|deal| turns_on(deal)).collect();
        let mean = BigRational::new(lengths.iter().sum::<usize>().into(), lengths.len().into());
        for method in METHODS {
            let solution = PerfectMemory::solve(&deck(pairs as u64), method).unwrap();
            assert_close(solution.answer, mean.to_f64().unwrap());
            assert_eq!(solution.fraction.unwrap().to_string(), mean.to_string());
        }
        let distribution = PerfectMemory::details(&deck(pairs as u64), 0).distribution.unwrap();
        for (turns, chance) in (distribution.fewest..).zip(distribution.chances) {
            let count = lengths.iter().filter(|&&length| length == turns).count();
            assert_close(chance, count as f64 / lengths.len() as f64);
        }
    }
}

#[test]
fn the_fast_method_matches_the_table_in_exact_fractions_to_100_pairs() {
    let number = |value: i64| BigRational::from_integer(value.into());
    let mut table = HashMap::from([((0, 0), number(0))]);
    for pairs in 1..=100 {
        for known in (0..=pairs).rev() {
            let (unseen, new) = (2 * pairs - known, 2 * (pairs - known));
            let at = |pairs, known| table.get(&(pairs, known)).cloned().unwrap_or_else(Zero::zero);
            let mut total = number(known) * (number(1) + at(pairs - 1, known - 1));
            if new > 0 {
                let second = number(1 + 2 * known + new - 2)
                    + number(1 + known) * at(pairs - 1, known)
                    + number(new - 2) * at(pairs, known + 2);
                total += second * number(new) / number(unseen - 1);
            }
            table.insert((pairs, known), total / number(unseen));
        }
        let solution = PerfectMemory::solve(&deck(pairs as u64), Method::Fast).unwrap();
        assert_eq!(solution.fraction.unwrap().to_string(), table[&(pairs, 0)].to_string());
        let error = solution.answer / table[&(pairs, 0)].to_f64().unwrap() - 1.0;
        assert!(error.abs() < 1e-15, "{pairs}: {error}");
    }
}

#[test]
fn the_series_is_within_1e_13_of_the_table_and_its_work_is_constant() {
    for pairs in [32, 33, 101, 500, 1_250, 4_000, 10_000] {
        let error = answer(pairs, Method::Fast) / answer(pairs, Method::Editorial) - 1.0;
        assert!(error.abs() < 1e-13, "{pairs}: {error}");
    }
    for deck in [deck(32), deck(99_999), Deck::new(1_000_000, 1_000_000).unwrap()] {
        let mut job = Job::new(|meter| async move {
            PerfectMemory::solve_metered(&deck, Method::Fast, &meter).await.unwrap();
            meter.spent()
        });
        assert_eq!(job.advance(1), Some(8));
    }
}

#[test]
fn the_methods_meet_at_the_tables_limit_and_the_line_takes_over_smoothly() {
    assert_close(answer(1_250, Method::Fast), 2016.620722977765);
    assert_close(answer(10_000, Method::Editorial), answer(10_000, Method::Fast));
    let [a, b, line] = [99_998, 99_999, 100_000].map(|pairs| answer(pairs, Method::Fast));
    assert_close(line, 2.0 * b - a);
    let refusal = cause_of(PerfectMemory::solve(&deck(10_001), Method::Editorial));
    assert_eq!(refusal, Cause::EditorialLimit { limit: 20_000, unit: Unit::Cards });
}

#[test]
fn pitfalls_give_their_known_wrong_answers() {
    for pairs in [2, 3, 50, 200] {
        let Some(Answer::Number(at_once)) =
            PerfectMemory::pitfalls(&deck(pairs)).unwrap()[0].answer
        else {
            panic!()
        };
        assert_close(at_once, 2.0 * pairs as f64 - 1.0);
    }
}

#[test]
fn the_walk_throughs_end_on_the_answer() {
    for pairs in [1, 2, 3, 8, 40] {
        for method in METHODS {
            match steps::<PerfectMemory>(&deck(pairs), method).pop().unwrap() {
                Step::Editorial(TableStep::Answer { answer: last, .. })
                | Step::Fast(RecurrenceStep::Answer { answer: last, .. }) => {
                    assert_eq!(last, answer(pairs, method))
                }
                other => panic!("{other:?}"),
            }
        }
    }
}

/// Plays on perfectly after `moves`, and gives the turns in all.
fn finish(deck: &Deck, seed: u32, mut moves: Vec<u32>) -> u32 {
    loop {
        let position = PerfectMemory::play(deck, seed, &moves).unwrap();
        let Some(best) = position.best else { return position.turns };
        moves.push(best as u32);
    }
}

#[test]
fn perfect_play_averages_the_expectation() {
    let mean =
        (0..4_000).map(|seed| f64::from(finish(&deck(5), seed, vec![]))).sum::<f64>() / 4_000.0;
    // A game's spread is under one turn, so this is over four standard errors.
    assert!((mean - answer(5, Method::Fast)).abs() < 0.05, "{mean}");
    let sample = PerfectMemory::details(&deck(50), 7).samples.pop().unwrap();
    assert!((sample.mean - answer(50, Method::Fast)).abs() < 0.1, "{}", sample.mean);
}

#[test]
fn the_coach_is_right_after_poor_play_and_in_the_middle_of_a_turn() {
    // Games that have shown the same are one position, whose true value is their mean.
    for moves in [&[0][..], &[0, 1, 0], &[0, 1, 2, 0, 1], &[0, 1, 2, 3, 4], &[0, 1, 2, 3, 1, 4]] {
        let mut by_value: HashMap<u64, Vec<f64>> = HashMap::new();
        for seed in 0..6_000 {
            let Ok(position) = PerfectMemory::play(&deck(4), seed, moves) else { continue };
            let left = finish(&deck(4), seed, moves.to_vec()) - position.turns;
            by_value.entry(position.turns_left.to_bits()).or_default().push(left.into());
        }
        assert!(!by_value.is_empty());
        for (expected, games) in by_value {
            let mean = games.iter().sum::<f64>() / games.len() as f64;
            let error = (mean - f64::from_bits(expected)).abs();
            assert!(error < 2.5 / (games.len() as f64).sqrt(), "{moves:?}: off by {error}");
        }
    }
}

#[test]
fn the_coach_names_each_kind_of_wasted_flip() {
    let play = |seed, moves: &[u32]| PerfectMemory::play(&deck(6), seed, moves);
    let faces =
        |seed| play(seed, &[0, 1, 2]).ok().map(|p| [0, 1, 2].map(|card| p.cards[card].face));
    let slip = |seed, moves: &[u32]| play(seed, moves).unwrap().waste.map(|waste| waste.slip);
    let all_new =
        (0..).find(|&s| faces(s).is_some_and(|[a, b, c]| a != b && b != c && a != c)).unwrap();
    assert_eq!(slip(all_new, &[0, 1, 2]), None);
    assert_eq!(slip(all_new, &[0, 1, 0]), Some(Slip::KnownFirst));
    assert_eq!(slip(all_new, &[0, 1, 2, 0]), Some(Slip::KnownSecond));
    let remembered = (0..).find(|&s| faces(s).is_some_and(|[a, _, c]| a == c)).unwrap();
    assert_eq!(slip(remembered, &[0, 1, 2, 0]), None);
    assert_eq!(slip(remembered, &[0, 1, 2, 1]), Some(Slip::MissedMatch));
    assert_eq!(slip(remembered, &[0, 1, 2, 3]), Some(Slip::MissedMatch));
    assert_eq!(cause_of(play(0, &[0, 0])), Cause::IllegalMove { foul: MoveError::Taken });
    assert_eq!(cause_of(play(0, &[12])), Cause::IllegalMove { foul: MoveError::Outside });
}

#[test]
fn the_tree_has_each_game_as_often_as_the_deals_do() {
    for (pairs, leaves) in [(1, 1), (2, 2), (3, 7)] {
        let tree = OutcomeTree::new(&deck(pairs as u64)).unwrap();
        let mut lengths: Vec<usize> = deals(pairs).iter().map(|deal| turns_on(deal)).collect();
        let mut found = Vec::new();
        for path in &tree.paths {
            found.extend(vec![path.turns.len(); path.deals as usize]);
            let chances =
                path.turns.iter().map(|turn| f64::from(turn.ways) / f64::from(turn.total));
            assert_close(chances.product(), f64::from(path.deals) / f64::from(tree.deals));
            let matches = path.turns.iter().filter(|turn| turn.first == turn.second);
            let mut taken: Vec<usize> = matches.map(|turn| turn.first).collect();
            taken.sort();
            assert_eq!(taken, Vec::from_iter(0..pairs));
        }
        lengths.sort();
        found.sort();
        assert_eq!((tree.paths.len(), tree.deals as usize), (leaves, lengths.len()));
        assert_eq!(found, lengths);
    }
    assert!(OutcomeTree::new(&deck(4)).is_none());
}

#[test]
fn blocks_count_the_turns_that_playing_the_deal_takes() {
    for (pairs, seeds) in [(1, 1), (2, 30), (3, 200), (8, 200), (50, 20)] {
        for seed in 0..seeds {
            let Deal { faces, blocks, turns, .. } = Deal::shuffled(&deck(pairs), seed).unwrap();
            assert_eq!(turns, turns_on(&faces));
            assert_eq!(turns, finish(&deck(pairs), seed, vec![]) as usize);
            assert_eq!(turns, blocks.iter().map(|block| block.turns).sum::<usize>());
            let mut end = 0;
            for block in &blocks {
                assert_eq!(block.start, end);
                end += block.length;
                assert!(faces[..end - 1].contains(&faces[end - 1]));
            }
            assert_eq!((end, blocks.len()), (faces.len(), pairs as usize));
            let count = |kind| blocks.iter().filter(|block| block.kind == kind).count();
            assert_eq!(
                2 * turns + count(DealBlockKind::Lucky),
                3 * blocks.len() + count(DealBlockKind::Even)
            );
        }
    }
    assert!(Deal::shuffled(&deck(51), 0).is_none());
}

#[test]
fn figures_find_a_point_of_the_curve_and_a_cell_of_the_last_row() {
    for pairs in [1, 2, 9, 300] {
        let point = CurvePoint::at(pairs);
        assert_close(point.value, answer(pairs, Method::Editorial));
        assert!((point.value - point.line).abs() < 0.11 / pairs as f64);
        let trace = PerfectMemory::trace(&deck(pairs), Method::Editorial).unwrap();
        for known in [0, 1, pairs as usize] {
            let step = trace.step(TableCell::step_in_last_row(&deck(pairs), known).unwrap());
            let Ok(Step::Editorial(TableStep::Cell { state, .. })) = step else { panic!() };
            assert_eq!((state.rest, state.known), (2 * pairs as usize, known));
        }
        assert_eq!(TableCell::step_in_last_row(&deck(pairs), pairs as usize + 1), None);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_methods_agree(pairs in 1..1_500u64) {
        assert_close(answer(pairs, Method::Editorial), answer(pairs, Method::Fast));
    }

    #[test]
    fn any_cell_is_the_weighted_sum_of_its_branches(pairs in 1..400u64, share in 0.0..1.0) {
        let trace = PerfectMemory::trace(&deck(pairs), Method::Editorial).unwrap();
        let number = 6 + (share * f64::from(trace.outline().length - 7)) as u32;
        let Ok(Step::Editorial(TableStep::Cell { state, value, .. })) = trace.step(number) else { panic!() };
        assert_close(state.branches.iter().map(|b| b.ways / b.total).sum(), 1.0);
        assert_close(state.branches.iter().map(|b| b.ways / b.total * (b.turns + b.value)).sum(), value);
    }

    #[test]
    fn a_position_shows_only_cards_that_were_flipped(seed: u32, flips in 0..3u32) {
        let position = PerfectMemory::play(&deck(8), seed, &(0..flips).collect::<Vec<_>>()).unwrap();
        prop_assert!(position.cards[flips as usize..].iter().all(|card| card.face.is_none()));
    }
}
