// Makes stdin, stdout and the platform look as on the sites, and keeps our files out of a trace.

"use strict";

// Our pipe is to take each write at once, as a file would. Otherwise process.exit() drops the rest.
process.stdout._handle?.setBlocking?.(true);

// Nearly every program for BOJ reads /dev/stdin, which Windows lacks, or dev/stdin.
const fs = require("fs");
const { readFileSync, readFile, createReadStream } = fs;
const stdin = process.platform === "win32" ? 0 : "/dev/stdin";
const isStdin = (path) => /^(\.?\/)?dev\/stdin$/.test(path);
fs.readFileSync = (path, ...rest) => readFileSync(isStdin(path) ? stdin : path, ...rest);
fs.readFile = (path, ...rest) => readFile(isStdin(path) ? stdin : path, ...rest);
fs.createReadStream = (path, ...rest) =>
  isStdin(path) ? process.stdin : createReadStream(path, ...rest);

Error.prepareStackTrace = (error, frames) => {
  const others = frames.filter((frame) => !String(frame).includes("queens_driver"));
  return [error, ...others].join("\n    at ");
};

// Many programs choose their input by this. Only `queens run` sets the variable.
if (!process.env.QUEENS_FILE) Object.defineProperty(process, "platform", { value: "linux" });
