use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use upsolve::problems::little_squares::{
    LittleSquares, Step, game_graph, nim, nim_with_heaps, strip_replies,
};
use upsolve::{Method, Problem, Random};

use crate::little_squares::boards;
use crate::{seeded, steps};

/// Plain minimax over the heaps, with no XOR.
pub fn wins_nim(heaps: &[u8]) -> bool {
    fn wins(heaps: Vec<u8>, known: &mut HashMap<Vec<u8>, bool>) -> bool {
        if let Some(&wins) = known.get(&heaps) {
            return wins;
        }
        let after = |heap: usize, left: u8| [&heaps[..heap], &[left], &heaps[heap + 1..]].concat();
        let found = (0..heaps.len())
            .any(|heap| (0..heaps[heap]).any(|left| !wins(after(heap, left), known)));
        known.insert(heaps, found);
        found
    }
    wins(heaps.to_vec(), &mut HashMap::new())
}

#[test]
fn nim_takes_any_heaps_that_can_be_drawn() {
    let state = nim_with_heaps(&[3, 0, 15], &[207]).unwrap().unwrap();
    assert_eq!((state.heaps, state.reply), (vec![3, 0, 7], Some(203)));
    assert!(nim_with_heaps(&[15; 6], &[]).unwrap().is_some());
    assert!(nim_with_heaps(&[1; 7], &[]).unwrap().is_none());
    assert!(nim_with_heaps(&[256], &[]).unwrap().is_none());
    assert_eq!(nim_with_heaps(&[3], &[3]).unwrap_err().field, Some("moves"));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_graph_has_every_position_once_with_the_editorials_value(board in prop_oneof![boards(2, 3), boards(4, 2)]) {
        let graph = game_graph(&board);
        prop_assert_eq!(graph.is_some(), board.empty_cells() <= 5);
        let Some(nodes) = graph else { return Ok(()) };
        let distinct: BTreeSet<_> = nodes.iter().map(|node| node.input.to_string()).collect();
        prop_assert_eq!((nodes.len(), distinct.len()), (1 << board.empty_cells(), nodes.len()));
        prop_assert_eq!(&nodes[0].input, &board);
        for node in &nodes {
            prop_assert_eq!(node.value, LittleSquares::solve(&node.input, Method::Editorial).unwrap().xor);
            let filled: Vec<_> = node.next.iter().map(|&next| node.empty - nodes[next].empty).collect();
            prop_assert_eq!(filled.iter().filter(|&&cells| cells == 1).count(), node.empty);
            prop_assert!(filled.iter().all(|cells| [1, 4].contains(cells)));
        }
    }

    #[test]
    fn nim_marks_the_moves_that_minimax_wins_with_and_the_computer_takes_them(board in boards(6, 4), seed: u32) {
        let (mut random, mut moves) = (Random::new(seed), Vec::new());
        prop_assert_eq!(nim(&board, &[]).unwrap().heaps, LittleSquares::solve(&board, Method::Editorial).unwrap().strips);
        loop {
            let state = nim(&board, &moves).unwrap();
            prop_assert_eq!(state.choices.len(), state.heaps.iter().map(|&size| usize::from(size)).sum::<usize>());
            for take in &state.choices {
                let after = nim(&board, &[&moves[..], &[take.number]].concat()).unwrap();
                prop_assert_eq!(take.wins, !wins_nim(&after.heaps));
                prop_assert!(state.reply != Some(take.number) || take.wins || !wins_nim(&state.heaps));
            }
            let Some(take) = random.pick(&state.choices) else { break };
            prop_assert_eq!(state.reply.is_some(), moves.len() % 2 == 1);
            moves.push(state.reply.unwrap_or(take.number));
        }
        prop_assert_eq!(nim(&board, &[&moves[..], &[0]].concat()).unwrap_err().field, Some("moves"));
    }

    #[test]
    fn each_strips_replies_are_those_of_the_editorials_table(board in boards(6, 6)) {
        let found = strip_replies(&board).unwrap();
        let set = |replies: &[upsolve::problems::little_squares::StripMove]| -> BTreeSet<_> {
            replies.iter().map(|reply| (reply.played.row, reply.played.col, reply.played.size, reply.value)).collect()
        };
        for step in steps::<LittleSquares>(&board, Method::Editorial) {
            if let Step::Replies { strip, replies, .. } = step {
                prop_assert_eq!(set(&found[strip]), set(&replies));
            }
        }
        prop_assert_eq!(found.len(), board.height().div_ceil(2));
    }
}
