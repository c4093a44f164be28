// Every npm script runs this first. It is CommonJS in old syntax, so that any Node can read it.

const needed = require("../package.json").engines.node;

const partsOf = (version) => version.match(/\d+/g).map(Number);

/** Whether `version` is in `range`, which has only terms such as `^20.19.0` and `>=22.12.0`. */
function satisfies(version, range) {
  const found = partsOf(version);
  return range.split(" || ").some((term) => {
    const least = partsOf(term);
    if (found[0] !== least[0]) return found[0] > least[0] && term.startsWith(">=");
    return found[1] === least[1] ? found[2] >= least[2] : found[1] > least[1];
  });
}

if (require.main === module && !satisfies(process.version, needed)) {
  console.error(`Upsolve needs Node ${needed}, and this is ${process.version}. Install one from https://nodejs.org`);
  process.exit(1);
}

module.exports = { satisfies };
