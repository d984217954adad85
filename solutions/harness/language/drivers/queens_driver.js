// Calls the solution on each n from stdin, and writes three lines for each to the file named by
// the argument: the call's wall and CPU time in nanoseconds, the answer as JSON, and the same two
// times for writing that answer. That leaves stdout to the solution's debug prints. A race may ask
// for a warm-up, whose line comes first: see judge/warm_up.rs.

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

function nanosecondsOfCpu(since) {
  const { user, system } = cpuUsage(since);
  return 1000 * (user + system);
}

function warmUp([n, enoughCpu, enoughWall]) {
  const cpuAtStart = cpuUsage();
  const wallAtStart = hrtime.bigint();
  let fastest = Infinity;
  let isEnough = false;
  for (let calls = 0; calls < 2 || !isEnough; calls++) {
    const start = hrtime.bigint();
    call(n);
    const end = hrtime.bigint();
    fastest = Math.min(fastest, Number(end - start));
    isEnough = nanosecondsOfCpu(cpuAtStart) >= enoughCpu || end - wallAtStart >= enoughWall;
  }
  const wall = hrtime.bigint() - wallAtStart;
  fs.writeSync(answers, `${wall} ${nanosecondsOfCpu(cpuAtStart)} ${fastest}\n`);
}

// Does a job, writes a line with its times, and returns its result.
function timed(job) {
  const cpuAtStart = cpuUsage();
  const start = hrtime.bigint();
  const result = job();
  const wall = hrtime.bigint() - start;
  fs.writeSync(answers, `${wall} ${nanosecondsOfCpu(cpuAtStart)}\n`);
  return result;
}

if (process.env.QUEENS_WARM_UP) warmUp(process.env.QUEENS_WARM_UP.split(" ").map(Number));
for (const n of sizes) {
  const answer = timed(() => call(n));
  timed(() => fs.writeSync(answers, `${JSON.stringify(answer) ?? "undefined"}\n`));
}
