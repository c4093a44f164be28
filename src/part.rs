//! Leaving parts out of the small WebAssembly modules. `tools/lib/modules.js` lists the parts.

/// Marks the code that follows as belonging to `$part`.
///
/// In a module without that part this traps, so the compiler drops what follows. The page then
/// fetches the problem's whole module, and asks again. In any other build it does nothing.
macro_rules! part {
    ($part:literal) => {
        // Not `if cfg!`, after which an async function would still keep its later states.
        #[cfg(without = $part)]
        unreachable!();
    };
}
pub(crate) use part;
