//! Solvers and step-by-step traces for four TopCoder problems.
//!
//! Each is a [`Problem`] with two [`Method`]s that give the same answer.
//!
//! ```
//! use upsolve::problems::perfect_memory::{Deck, PerfectMemory};
//! use upsolve::{Method, Problem};
//!
//! let solution = PerfectMemory::solve(&Deck::new(2, 2)?, Method::Fast)?;
//! assert_eq!(solution.fraction.unwrap().to_string(), "8/3");
//!
//! let deck = PerfectMemory::parse("50 × 50")?;
//! let trace = PerfectMemory::trace(&deck, Method::Editorial)?;
//! assert!(trace.outline().length > 780_000);
//! let _halfway = trace.step(390_000)?;
//! # Ok::<(), upsolve::Error>(())
//! ```
//!
//! Each is a [`Judge`] too, which finds the smallest input that your own solution fails on.
//!
//! ```
//! use upsolve::Judge;
//! use upsolve::judge::Verdict;
//! use upsolve::problems::little_squares::{LittleSquares, PitfallKind};
//!
//! let report =
//!     LittleSquares::judge(|board| if board.empty_cells() % 2 == 1 { "first" } else { "second" });
//! assert_eq!(report.verdict, Verdict::WrongAnswer);
//! let failure = report.failure.unwrap();
//! assert_eq!(failure.input.to_string(), "../..");
//! assert_eq!(failure.pitfall, Some(PitfallKind::Parity));
//! ```

pub mod blame;
mod error;
mod fraction;
mod game;
mod job;
pub mod judge;
#[cfg(feature = "ladders")]
mod ladder;
mod problem;
pub mod problems;
mod quiz;
mod random;
mod study;
pub mod text;
mod trace;
#[cfg(feature = "wasm")]
mod wasm;

/// The manual's examples run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../docs/interface.md")]
struct Manual;

pub use blame::Blame;
pub use error::{Cause, Error, MoveError, Result, Unit};
pub use fraction::Fraction;
pub use game::Game;
pub use job::{Job, Meter};
pub use judge::Judge;
pub use problem::{Answer, Method, Problem};
pub use quiz::{Ask, Question, Quiz, Quotient, Reply};
pub use random::Random;
pub use study::{Divergence, Pitfall, Study};
pub use trace::{Chapter, Outline, Steps, Trace};
