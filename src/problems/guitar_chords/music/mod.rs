//! Notes, chords and tunings: how they are written, and how they sound.

mod chord;
mod german;
pub(super) mod list;
mod named;
mod note;
mod octaves;
mod presets;
mod sound;
pub(super) mod spelling;
mod symbol;
mod tuning;

pub use chord::Chord;
pub use note::Note;
pub use presets::{PRESETS, Preset};
pub use sound::strum;
pub(super) use tuning::MAX_STRINGS;
pub use tuning::Tuning;
