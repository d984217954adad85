// Calls the solution on each n from stdin, and writes three lines for each to the file named by
// the argument: the call's wall and CPU time in nanoseconds, the answer as JSON, and the same two
// times for writing that answer. That leaves stdout to the solution's debug prints.

"use strict";

const fs = require("fs");
const vm = require("vm");
const { cpuUsage, hrtime } = process;

const sizes = fs.readFileSync(0, "utf8").trim().split("\n").map(Number);
const answers = fs.openSync(process.argv[2], "w");

// The call is added after the last line, where it sees all that the file declares.
const source = fs.readFileSync(`${__dirname}/Solution.js`, "utf8").replace(/^#!/, "//");
const body = `${source}\n;return function queens_driver_call(n) { return QUEENS_CALL; };`;
const filename = process.env.QUEENS_FILE ?? "Solution.js";
const load = vm.compileFunction(body, ["require", "module", "exports"], { filename });
const unused = { exports: {} };
const call = load(require, unused, unused.exports);

// Does a job, writes a line with its times, and returns its result.
function timed(job) {
  const cpuAtStart = cpuUsage();
  const start = hrtime.bigint();
  const result = job();
  const wall = hrtime.bigint() - start;
  const { user, system } = cpuUsage(cpuAtStart);
  fs.writeSync(answers, `${wall} ${1000 * (user + system)}\n`);
  return result;
}

for (const n of sizes) {
  const answer = timed(() => call(n));
  timed(() => fs.writeSync(answers, `${JSON.stringify(answer) ?? "undefined"}\n`));
}
