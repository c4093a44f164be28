//! Tunings that have a name.

use serde::Serialize;

use super::Note;
use super::spelling::ParsedNote;

/// A tuning that has a name.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Preset {
    /// Its English name, which parses as a [`Tuning`](super::Tuning).
    #[cfg_attr(
        feature = "wasm",
        tsify(
            type = r#""standard" | "drop D" | "DADGAD" | "open G" | "open D" | "half-step down" | "seven-string" | "bass" | "ukulele" | "baritone ukulele" | "mandolin" | "banjo""#
        )
    )]
    pub name: &'static str,
    /// From the string nearest the player's face, with octaves.
    pub strings: &'static str,
    /// Other names, in small letters and without spaces of their own.
    #[serde(skip)]
    pub(crate) aliases: &'static str,
}

const fn preset(name: &'static str, strings: &'static str, aliases: &'static str) -> Preset {
    Preset { name, strings, aliases }
}

/// The tunings that a menu should offer, with the guitar's first.
pub const PRESETS: [Preset; 12] = [
    preset("standard", "E2 A2 D3 G3 B3 E4", "guitar std 기타 표준 정 스탠다드"),
    preset("drop D", "D2 A2 D3 G3 B3 E4", ""),
    preset("DADGAD", "D2 A2 D3 G3 A3 D4", ""),
    preset("open G", "D2 G2 D3 G3 B3 D4", "오픈g"),
    preset("open D", "D2 A2 D3 F#3 A3 D4", "오픈d"),
    preset("half-step down", "Eb2 Ab2 Db3 Gb3 Bb3 Eb4", "halfdown 하프다운 반음내림 반음다운"),
    preset("seven-string", "B1 E2 A2 D3 G3 B3 E4", "7string 7strings 7현"),
    preset("bass", "E1 A1 D2 G2", "베이스"),
    preset("ukulele", "G4 C4 E4 A4", "uke ukelele 우쿨렐레"),
    preset("baritone ukulele", "D3 G3 B3 E4", "baritoneuke 바리톤우쿨렐레"),
    preset("mandolin", "G3 D4 A4 E5", "만돌린"),
    preset("banjo", "G4 D3 G3 B3 D4", "밴조"),
];

/// Names that are read but that no menu offers. `drop X` and `X standard` are derived instead.
pub(super) const MORE_PRESETS: [Preset; 13] = [
    preset("open A", "E2 A2 E3 A3 C#4 E4", "오픈a"),
    preset("open B", "B1 F#2 B2 F#3 B3 D#4", "오픈b"),
    preset("open C", "C2 G2 C3 G3 C4 E4", "오픈c"),
    preset("open E", "E2 B2 E3 G#3 B3 E4", "오픈e"),
    preset("open C6", "C2 A2 C3 G3 C4 E4", ""),
    preset("open Am", "E2 A2 E3 A3 C4 E4", "openaminor"),
    preset("open Cm", "C2 G2 C3 G3 C4 Eb4", "opencminor"),
    preset("open Dm", "D2 A2 D3 F3 A3 D4", "opendminor"),
    preset("open Em", "E2 B2 E3 G3 B3 E4", "openeminor"),
    preset("open Gm", "D2 G2 D3 G3 Bb3 D4", "opengminor"),
    preset("double drop D", "D2 A2 D3 G3 B3 D4", ""),
    preset("whole step down", "D2 G2 C3 F3 A3 D4", "fullstepdown 온음내림"),
    preset("eight-string", "F#1 B1 E2 A2 D3 G3 B3 E4", "8string 8현"),
];

impl Preset {
    pub(super) fn parsed(&self) -> Vec<ParsedNote> {
        self.strings.split(' ').filter_map(ParsedNote::whole).collect()
    }

    /// The preset whose strings sound as `notes`, in any octave.
    pub(super) fn with(notes: &[Note]) -> Option<&'static Self> {
        let pitches = notes.iter().map(|note| note.pitch());
        PRESETS.iter().find(|preset| {
            preset.parsed().iter().map(|string| string.note.pitch()).eq(pitches.clone())
        })
    }

    /// The preset whose notes, run together in any case, are `word`.
    pub(crate) fn spelled(word: &str) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| {
            let letters = preset.strings.bytes().filter(|c| !c.is_ascii_digit() && *c != b' ');
            letters.map(|c| c.to_ascii_lowercase()).eq(word.bytes().map(|c| c.to_ascii_lowercase()))
        })
    }
}
