//! Files to fill in. Each compiles as it is, and gives a wrong answer.

use crate::language::Language::{self, Cpp, Java, Python, Rust, C};
use crate::problem::{Answer, Problem};

pub fn starter(problem: &Problem, language: Language) -> String {
    let (time, memory_mb) = Language::limits(Some(language), problem.site);
    let whose = if problem.site.publishes_limits { "" } else { " (ours: the site publishes none)" };
    let file = if language == Java { "Solution" } else { "solution" };
    let header = [
        format!("{}: 1 <= n <= {}", problem.name, problem.max_n),
        problem.task.into(),
        format!("Limits: {} s and {memory_mb} MB{whose}.", time.as_secs()),
        format!(
            "Check it: queens judge {file}.{} --problem {}",
            language.extension(),
            problem.name
        ),
    ];
    let comment = if language == Python { "#" } else { "//" };
    let header = header.map(|line| format!("{comment} {line}\n")).concat();
    let code = match &problem.method {
        None => whole_program(language).into(),
        Some(method) => bare_method(language)
            .replace("METHOD", language.method_name(method))
            .replace("ANSWER", language.answer_type(problem.answer))
            .replace("NOTHING", empty_answer(language, problem.answer)),
    };
    format!("{header}\n{code}")
}

fn empty_answer(language: Language, answer: Answer) -> &'static str {
    match (answer, language) {
        (Answer::Count, _) => "0",
        (Answer::Boards, Rust) => "Vec::new()",
        (Answer::Boards, C | Cpp) => "{}",
        (Answer::Boards, Java) => "new ArrayList<>()",
        (Answer::Boards, Python) => "[]",
    }
}

fn bare_method(language: Language) -> &'static str {
    match language {
        Rust => {
            "\
impl Solution {
    pub fn METHOD(n: i32) -> ANSWER {
        let _ = n; // Your search goes here.
        NOTHING
    }
}
"
        }
        C | Cpp => {
            "\
class Solution {
public:
    ANSWER METHOD(int n) {
        // Your search goes here.
        return NOTHING;
    }
};
"
        }
        Java => {
            "\
class Solution {
    public ANSWER METHOD(int n) {
        // Your search goes here.
        return NOTHING;
    }
}
"
        }
        Python => {
            "\
class Solution:
    def METHOD(self, n: int) -> ANSWER:
        # Your search goes here.
        return NOTHING
"
        }
    }
}

fn whole_program(language: Language) -> &'static str {
    match language {
        Rust => {
            r#"fn count(n: usize) -> u64 {
    let _ = n; // Your search goes here.
    0
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_line(&mut input).unwrap();
    println!("{}", count(input.trim().parse().unwrap()));
}
"#
        }
        C | Cpp => {
            r"#include <iostream>

long long count(int n) {
    // Your search goes here.
    return 0;
}

int main() {
    int n;
    std::cin >> n;
    std::cout << count(n) << '\n';
}
"
        }
        Java => {
            "\
import java.util.Scanner;

class Main {
    static long count(int n) {
        // Your search goes here.
        return 0;
    }

    public static void main(String[] args) {
        System.out.println(count(new Scanner(System.in).nextInt()));
    }
}
"
        }
        Python => {
            "\
def count(n: int) -> int:
    # Your search goes here.
    return 0


print(count(int(input())))
"
        }
    }
}
