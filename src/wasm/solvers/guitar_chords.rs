//! What only GuitarChords has: a neck to play, any window of it, real shapes, named tunings and sound.

use wasm_bindgen::prelude::*;
use web_sys::AudioBuffer;

use super::options::{numbers, optional};
use crate::problems::guitar_chords::{
    self, FretWindow, Frets, GuitarChords, GuitarInput, Instrument, PRESETS, Rules,
};
use crate::wasm::convert::{raw, to_js};
use crate::{Problem, Result};

const MAX_FRET: u32 = 36;

#[wasm_bindgen(js_name = guitarShapes, unchecked_return_type = "Shape[]")]
pub fn guitar_shapes(input: &JsValue, capo: &JsValue, last_fret: &JsValue) -> Result<JsValue> {
    let (tuning, chord) = GuitarInput::read_parts(&raw(input)?)?;
    let usual = Frets::default();
    let frets = Frets {
        capo: optional(capo, "capo", MAX_FRET)?.map_or(usual.capo, |fret| fret as u8),
        last: optional(last_fret, "lastFret", MAX_FRET)?.map_or(usual.last, |fret| fret as u8),
    };
    Ok(to_js(&guitar_chords::shapes(&tuning, &chord, frets)?))
}

#[wasm_bindgen(js_name = readFret)]
pub fn read_fret(text: &JsValue) -> Result<u32> {
    Ok(optional(text, "fret", MAX_FRET)?.unwrap_or(0))
}

fn rules(name: &str) -> Option<Rules> {
    match name {
        "contest" => Some(Rules::Contest),
        "guitar" => Some(Rules::Guitar),
        _ => None,
    }
}

/// See [`Instrument::new`].
#[wasm_bindgen(unchecked_return_type = "Instrument")]
pub fn instrument(input: &JsValue, name: &str, capo: u8, moves: &JsValue) -> Result<JsValue> {
    let (tuning, chord) = GuitarInput::read_parts(&raw(input)?)?;
    Ok(to_js(&Instrument::new(&tuning, &chord, rules(name), capo, &numbers(moves, "moves")?)?))
}

/// See [`guitar_chords::moves_of`].
#[wasm_bindgen(js_name = movesOf, unchecked_return_type = "number[]")]
pub fn moves_of(frets: &[i8], name: &str) -> JsValue {
    to_js(&guitar_chords::moves_of(frets, rules(name).unwrap_or(Rules::Contest)))
}

/// See [`guitar_chords::try_window`].
#[wasm_bindgen(js_name = tryWindow, unchecked_return_type = "GuitarChordsStep[]")]
pub fn try_window(input: &JsValue, start: u8, width: u8) -> Result<JsValue> {
    let input = GuitarChords::read(&raw(input)?)?;
    Ok(to_js(&guitar_chords::try_window(&input, FretWindow { start, width })?))
}

#[wasm_bindgen(unchecked_return_type = "Preset[]")]
pub fn tunings() -> JsValue {
    to_js(&PRESETS.as_slice())
}

/// Fills the first channel of `buffer` with a strum of `keys`, as MIDI numbers.
#[wasm_bindgen]
pub fn strum(buffer: &AudioBuffer, keys: &[i16]) {
    let mut samples = vec![0.0; buffer.length() as usize];
    guitar_chords::strum(keys, buffer.sample_rate().into(), &mut samples);
    let _ = buffer.copy_to_channel(&samples, 0);
}
