//! The calls that only one problem has. A lean module holds its own problem's alone.

#[cfg(any(not(lean), only = "approximate-division"))]
mod approximate_division;
#[cfg(any(not(lean), only = "guitar-chords"))]
#[cfg(not(without = "figures"))]
mod guitar_chords;
#[cfg(any(not(lean), only = "little-squares"))]
#[cfg(not(without = "figures"))]
mod little_squares;
#[cfg(any(not(lean), only = "perfect-memory"))]
mod perfect_memory;
