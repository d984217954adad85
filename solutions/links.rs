//! Knuth's Dancing Links: always fill the row or column that has the fewest free squares.
//!
//! Every line keeps its free squares in a circular, doubly linked list. A node that is unlinked
//! still remembers its neighbours, so undoing the steps in reverse order puts it back.
//!
//! ```text
//!     a <-> b <-> c      unlink b      a <-------> c
//!                                       \-- b --/        b still points at both
//! ```
//!
//! Each row and column must get a queen, while a diagonal may stay empty. So a line with no free
//! square left ends the branch at once, wherever on the board it is.
//!
//! Time: O(n) to choose a line and place a queen, in a smaller tree. Space: O(n^2).
//! The method is from Donald Knuth's paper "Dancing Links" (2000).

pub const MAX_N: usize = 18;

/// Counts the solutions. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize) -> u64 {
    solutions(n, &mut |_| true).expect("nothing stops the search")
}

/// Shows `visit` each solution, as the column of each row's queen, and counts them.
/// Stops with `None` as soon as `visit` returns false.
pub fn solutions(n: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    Search::new(n).place(visit)
}

/// A square has one node in each of its lines: row, column, rising and falling diagonal.
const LINES_OF_SQUARE: usize = 4;

#[derive(Clone, Copy)]
struct Node {
    previous: usize,
    next: usize,
    line: usize,
}

struct Search {
    n: usize,
    queens: [usize; MAX_N],
    /// First the head of each line's list, then the nodes of each square, row first.
    nodes: Vec<Node>,
    /// For each line, how many free squares it has and whether it has its queen.
    sizes: Vec<usize>,
    covered: Vec<bool>,
    /// The rows and columns, from the centre outwards: the best order in which to break ties.
    required: Vec<usize>,
}

impl Search {
    fn new(n: usize) -> Search {
        // Rounded up, so that the nodes of each square start at a multiple of four.
        let lines = (6 * n).next_multiple_of(LINES_OF_SQUARE);
        let mut nodes: Vec<Node> =
            (0..lines).map(|line| Node { previous: line, next: line, line }).collect();
        let mut sizes = vec![0; lines];
        for row in 0..n {
            for column in 0..n {
                for line in [row, n + column, 2 * n + column + row, 5 * n + column - row] {
                    let (node, last) = (nodes.len(), nodes[line].previous);
                    nodes.push(Node { previous: last, next: line, line });
                    nodes[last].next = node;
                    nodes[line].previous = node;
                    sizes[line] += 1;
                }
            }
        }
        let mut required: Vec<usize> = (0..2 * n).collect();
        required.sort_by_key(|line| (2 * (line % n)).abs_diff(n - 1));
        Search { n, queens: [0; MAX_N], nodes, sizes, covered: vec![false; lines], required }
    }

    /// Counts the ways to fill the rows and columns that are still open.
    fn place(&mut self, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
        let open = self.required.iter().copied().filter(|&line| !self.covered[line]);
        let Some(line) = open.min_by_key(|&line| self.sizes[line]) else {
            return visit(&self.queens[..self.n]).then_some(1);
        };
        let mut total = 0;
        self.cover(line);
        let mut node = self.nodes[line].next;
        while node != line {
            let square = node - node % LINES_OF_SQUARE;
            let (row, column) = (self.nodes[square].line, self.nodes[square + 1].line - self.n);
            self.queens[row] = column;
            for sibling in siblings(node) {
                self.cover(self.nodes[sibling].line);
            }
            total += self.place(visit)?;
            for sibling in siblings(node).rev() {
                self.uncover(self.nodes[sibling].line);
            }
            node = self.nodes[node].next;
        }
        self.uncover(line);
        Some(total)
    }

    /// Takes the squares of `line` out of all their other lines.
    fn cover(&mut self, line: usize) {
        self.covered[line] = true;
        let mut node = self.nodes[line].next;
        while node != line {
            for sibling in siblings(node) {
                let Node { previous, next, line: crossing } = self.nodes[sibling];
                self.nodes[previous].next = next;
                self.nodes[next].previous = previous;
                self.sizes[crossing] -= 1;
            }
            node = self.nodes[node].next;
        }
    }

    /// Undoes `cover`, backwards.
    fn uncover(&mut self, line: usize) {
        let mut node = self.nodes[line].previous;
        while node != line {
            for sibling in siblings(node).rev() {
                let Node { previous, next, line: crossing } = self.nodes[sibling];
                self.nodes[previous].next = sibling;
                self.nodes[next].previous = sibling;
                self.sizes[crossing] += 1;
            }
            node = self.nodes[node].previous;
        }
        self.covered[line] = false;
    }
}

/// The other three nodes of the same square, which differ from `node` in the lowest two bits.
fn siblings(node: usize) -> impl DoubleEndedIterator<Item = usize> {
    (1..LINES_OF_SQUARE).map(move |bits| node ^ bits)
}

/// Reads n from stdin and prints its count. The same in every approach.
pub fn main() {
    use std::io::{stderr, stdin, stdout, Read, Write};
    let (mut input, mut bytes, mut text) = (stdin().take(4096), [0; 4096], String::new());
    while !text.contains('\n') {
        let Ok(size @ 1..) = input.read(&mut bytes) else { break };
        // Windows may add zero bytes (UTF-16) and a byte-order mark.
        text += &String::from_utf8_lossy(&bytes[..size]).replace('\0', "");
        text = text.trim_start_matches(['\u{FEFF}', '\u{FFFD}']).trim_start().into();
    }
    let Some(n @ 1..=MAX_N) = text.trim().parse().ok().filter(|_| input.limit() > 0) else {
        writeln!(stderr(), "error: {:?} is not one integer from 1 to {MAX_N}", text.trim()).ok();
        std::process::exit(2);
    };
    writeln!(stdout(), "{}", count(n)).unwrap_or_else(|_| std::process::exit(1));
}
