// Keeps what console.log is given, and prints it all at the end.
{
  const lines = [];
  const { format } = require("util");
  const { writeFileSync } = require("fs");
  console.log = (...values) => lines.push(format(...values));
  process.on("exit", () => writeFileSync(1, lines.join("\n") + "\n"));
}
