//! What only LittleSquares has: a match between two players, and its figures' data.

use wasm_bindgen::prelude::*;

use super::options::numbers;
use crate::problems::little_squares::{self, LittleSquares, Match, Opponent};
use crate::wasm::convert::{raw, to_js};
use crate::{Problem, Result};

/// `opponent` and `starter` are the element's attributes. Any other text means the default.
#[wasm_bindgen(js_name = playMatch, unchecked_return_type = "MatchState")]
pub fn play_match(
    input: &JsValue,
    seed: u32,
    moves: &JsValue,
    opponent: &str,
    starter: &str,
) -> Result<JsValue> {
    let opponent = match opponent {
        "fallible" => Opponent::Fallible,
        "friend" => Opponent::Friend,
        _ => Opponent::Perfect,
    };
    let players = Match { opponent, computer_starts: starter == "opponent" };
    let board = LittleSquares::read(&raw(input)?)?;
    Ok(to_js(&players.play(&board, seed, &numbers(moves, "moves")?)?))
}

/// See [`little_squares::is_drawable`].
#[wasm_bindgen(js_name = isDrawable)]
pub fn is_drawable(rows: usize, columns: usize) -> bool {
    little_squares::is_drawable(rows, columns)
}

/// See [`little_squares::game_graph`].
#[wasm_bindgen(js_name = gameGraph, unchecked_return_type = "GraphNode[] | null")]
pub fn game_graph(input: &JsValue) -> Result<JsValue> {
    Ok(to_js(&little_squares::game_graph(&LittleSquares::read(&raw(input)?)?)))
}

/// See [`little_squares::nim_with_heaps`], or with no heaps [`little_squares::nim`].
#[wasm_bindgen(js_name = playNim, unchecked_return_type = "NimState | null")]
pub fn play_nim(input: &JsValue, heaps: &JsValue, moves: &JsValue) -> Result<JsValue> {
    let (heaps, moves) = (numbers(heaps, "heaps")?, numbers(moves, "moves")?);
    Ok(to_js(&if heaps.is_empty() {
        Some(little_squares::nim(&LittleSquares::read(&raw(input)?)?, &moves)?)
    } else {
        little_squares::nim_with_heaps(&heaps, &moves)?
    }))
}

/// See [`little_squares::strip_replies`].
#[wasm_bindgen(js_name = stripReplies, unchecked_return_type = "StripMove[][]")]
pub fn strip_replies(input: &JsValue) -> Result<JsValue> {
    Ok(to_js(&little_squares::strip_replies(&LittleSquares::read(&raw(input)?)?)?))
}
