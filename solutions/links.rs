// Knuth's Dancing Links: always fill the row or column that has the fewest free squares.
//
// Every line keeps its free squares in a circular, doubly linked list. A node that is unlinked
// still remembers its neighbours, so undoing the steps in reverse order puts it back.
//
//     a <=> b <=> c      unlink b      a <=======> c
//                                       \-- b --/        b still points at both
//
// Each row and column must get a queen, while a diagonal may stay empty. So a line with no free
// square left ends the branch at once, wherever on the board it is.
//
// Time: O(n) to choose a line and place a queen, in a smaller tree. Space: O(n^2).
// The method is from Donald Knuth's paper "Dancing Links" (2000).

/// A square has one node in each of its lines: row, column, rising and falling diagonal.
pub const LINES_OF_SQUARE: usize = 4;

#[derive(Clone, Copy)]
pub struct Node {
    previous: usize,
    pub next: usize,
    pub line: usize,
}

pub struct Board {
    /// First the head of each line's list, then the nodes of each square, row first.
    pub nodes: Vec<Node>,
    /// For each line, how many free squares it has and whether it has its queen.
    sizes: Vec<usize>,
    covered: Vec<bool>,
    /// The rows and columns, from the centre outwards: the best order in which to break ties.
    required: Vec<usize>,
}

/// The numbers of a square's lines. Each kind has a range of its own: the n rows start at 0, the
/// n columns at n, the 2n - 1 rising diagonals at 2n, and the falling ones lie between 4n and 6n.
fn lines_of(n: usize, row: usize, column: usize) -> [usize; LINES_OF_SQUARE] {
    let rising = 2 * n + column + row;
    let falling = 5 * n + column - row;
    [row, n + column, rising, falling]
}

impl Board {
    pub fn new(n: usize) -> Board {
        // Rounded up, so that the nodes of each square start at a multiple of four.
        let lines = (6 * n).next_multiple_of(LINES_OF_SQUARE);
        let mut nodes: Vec<Node> =
            (0..lines).map(|line| Node { previous: line, next: line, line }).collect();
        let mut sizes = vec![0; lines];
        for row in 0..n {
            for column in 0..n {
                for line in lines_of(n, row, column) {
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
        Board { nodes, sizes, covered: vec![false; lines], required }
    }

    /// The open row or column with the fewest free squares. `None` once all have their queen.
    pub fn tightest_line(&self) -> Option<usize> {
        let open = self.required.iter().copied().filter(|&line| !self.covered[line]);
        open.min_by_key(|&line| self.sizes[line])
    }

    /// Puts a queen on the square of `node`, whose own line is covered already.
    pub fn put(&mut self, node: usize) {
        for sibling in siblings(node) {
            self.cover(self.nodes[sibling].line);
        }
    }

    pub fn take_back(&mut self, node: usize) {
        for sibling in siblings(node).rev() {
            self.uncover(self.nodes[sibling].line);
        }
    }

    /// Takes the squares of `line` out of all their other lines.
    pub fn cover(&mut self, line: usize) {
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
    pub fn uncover(&mut self, line: usize) {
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

// ---- Counting ----

pub fn count(n: usize) -> u64 {
    count_from(&mut Board::new(n))
}

/// Counts the ways to fill the rows and columns that are still open.
fn count_from(board: &mut Board) -> u64 {
    let Some(line) = board.tightest_line() else { return 1 };
    let mut total = 0;
    board.cover(line);
    let mut node = board.nodes[line].next;
    while node != line {
        board.put(node);
        total += count_from(board);
        board.take_back(node);
        node = board.nodes[node].next;
    }
    board.uncover(line);
    total
}

// ---- The program ----

pub const MAX_N: usize = 18;

pub fn main() {
    use std::io::{BufRead, Read};
    let mut input = std::io::stdin().lock().take(4096); // So that an endless input ends.
    let mut line = String::new();
    while line.is_empty() && input.read_line(&mut line).unwrap_or(0) > 0 {
        line = line.trim_start_matches('\u{FEFF}').trim().to_string(); // Windows may add that mark.
    }
    match line.parse() {
        Ok(n @ 1..=MAX_N) if input.limit() > 0 => println!("{}", count(n)),
        _ => {
            eprintln!("error: expected one integer from 1 to {MAX_N}, in UTF-8");
            std::process::exit(2);
        }
    }
}
