// Keeps what console.log is given, and prints it all at the end.
{
  const lines = [];
  const { format } = require("util");
  const { writeFileSync } = require("fs");
  const isPlain = (values) => values.length === 1 && ["string", "number"].includes(typeof values[0]);
  console.log = (...values) => lines.push(isPlain(values) ? values[0] : format(...values));
  process.on("exit", () => writeFileSync(1, lines.join("\n") + "\n"));
}
