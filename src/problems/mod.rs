//! The problems. None imports another.

pub mod approximate_division;
pub mod guitar_chords;
pub mod little_squares;
pub mod perfect_memory;

/// The problems whose lessons have exercises, by their ids.
#[cfg(feature = "ladders")]
pub(crate) fn ladders() -> [(&'static str, Vec<crate::ladder::Exercise>); 2] {
    [
        ("perfect-memory", perfect_memory::ladder::exercises().into()),
        ("little-squares", little_squares::ladder::exercises().into()),
    ]
}

/// Hands `$register` each problem's id, its type, and the optional traits that it has.
#[cfg(feature = "wasm")]
macro_rules! registry {
    ($register:ident) => {
        $register! {
            "perfect-memory" => perfect_memory::PerfectMemory [study play quiz judge blame],
            "approximate-division" => approximate_division::ApproximateDivision [study play quiz judge],
            "guitar-chords" => guitar_chords::GuitarChords [study play quiz judge],
            "little-squares" => little_squares::LittleSquares [study play quiz judge blame],
        }
    };
}
#[cfg(feature = "wasm")]
pub(crate) use registry;
