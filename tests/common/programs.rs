//! The programs that have a line in Cargo.toml, and the check of their counts.

use super::json::Json;
use super::{in_repository, run, say_skipped, Output, QUEENS};
use n_queens::Approach;
use std::env::consts::EXE_SUFFIX;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Above this size, being slow is no failure.
const LARGEST_REQUIRED: usize = 8;

pub struct Program {
    /// Without `queens-`.
    pub name: String,
    pub source: PathBuf,
    pub binary: PathBuf,
}

/// Every binary but the harness, as Cargo reads the manifest.
pub fn programs() -> Vec<Program> {
    let manifest = in_repository("Cargo.toml");
    let mut cargo = assert_cmd::Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1", "--manifest-path"]);
    let metadata = Json::parse(&run(cargo.arg(&manifest)).exits(0).stdout);
    let is_ours = |package: &&Json| Path::new(package["manifest_path"].text()) == manifest;
    let package = metadata["packages"].list().iter().find(is_ours).unwrap();
    let mut programs = Vec::new();
    for target in package["targets"].list() {
        let name = target["name"].text();
        if target["kind"].list()[0].text() == "bin" && name != "queens" {
            programs.push(Program {
                name: name.strip_prefix("queens-").unwrap_or(name).into(),
                source: target["src_path"].text().into(),
                binary: Path::new(QUEENS).with_file_name(format!("{name}{EXE_SUFFIX}")),
            });
        }
    }
    programs
}

/// The text of inputs/NN.in or inputs/NN.out.
pub fn pair(n: usize, side: &str) -> String {
    std::fs::read_to_string(in_repository(&format!("inputs/{n:02}.{side}"))).unwrap()
}

/// What a program printed, or the first lines of its crash.
pub fn outcome(output: &Output) -> String {
    if output.status == Some(0) {
        return output.stdout.trim_end().into();
    }
    let message: Vec<&str> = output.stderr.trim().lines().take(2).collect();
    format!("a crash: {}", message.join(" "))
}

impl Program {
    /// Tries the pairs in inputs/, up to the first that it gets wrong. `time` is for each.
    pub fn check(&self, sizes: RangeInclusive<usize>, time: Duration) -> Result<(), String> {
        for n in sizes {
            let expected = pair(n, "out").trim().to_owned();
            let start = Instant::now();
            let mut command = assert_cmd::Command::new(&self.binary);
            // A timeout may come a moment early, and would then look like a crash.
            command.timeout(time + Duration::from_millis(10));
            let output = command.write_stdin(pair(n, "in")).output().unwrap();
            // A user's program may write any bytes.
            let output = Output {
                status: output.status.code(),
                stdout: String::from_utf8_lossy(&output.stdout).into(),
                stderr: String::from_utf8_lossy(&output.stderr).into(),
            };
            let got = if start.elapsed() < time {
                outcome(&output).chars().take(200).collect()
            } else if n <= LARGEST_REQUIRED {
                format!("no answer within {time:?}")
            } else {
                say_skipped(&format!("{} from n = {n}, where it takes over {time:?}", self.name));
                return Ok(());
            };
            if got != expected {
                return Err(format!("n = {n}, expected {expected}, got {got}"));
            }
        }
        Ok(())
    }
}

pub fn binary(approach: &Approach) -> PathBuf {
    Path::new(QUEENS).with_file_name(format!("queens-{}{EXE_SUFFIX}", approach.name()))
}

pub fn feed(program: &Path, input: impl Into<Vec<u8>>) -> Output {
    run(assert_cmd::Command::new(program).write_stdin(input))
}
