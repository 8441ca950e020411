// Runs the mutant in the file beside this one. Any plain name may be the program's own.
const [, wallbreakFuel, wallbreakTurn, wallbreakText] = require("fs")
  .readFileSync(`${__dirname}/WALLBREAK_MUTANT`, "utf8")
  .match(/^(\d+) (\d+)\n([^]*)/);
let wallbreakTurns = 0;

// The outcome of a test, switched if it is the turn for that.
function wallbreakNow(test, ...watches) {
  const shown = (watch) => {
    try {
      return ["number", "bigint", "boolean"].includes(typeof watch()) ? watch() : "?";
    } catch {
      return "?";
    }
  };
  if (+wallbreakTurn === 0 && wallbreakTurns < 200) {
    process.stdout.write(`\x01${+!!test} ${watches.map(shown).join(" ")}\x01`);
  }
  return !!test !== (++wallbreakTurns === +wallbreakTurn);
}

const wallbreakRun = () => eval(`(function () {${wallbreakText}\n})()`);
require("vm").runInNewContext("wallbreakRun()", { wallbreakRun }, { timeout: Math.ceil(wallbreakFuel / 1e4) });
