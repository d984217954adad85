/// Every solution, as the column of each row's queen.
fn solutions(n: usize) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    list_from(&mut Vec::new(), &mut Board::new(n), &mut found);
    found
}

/// Adds to `found` each way to fill the rows below `queens`.
fn list_from(queens: &mut Vec<usize>, board: &mut Board, found: &mut Vec<Vec<usize>>) {
    let row = queens.len();
    if row == board.n {
        found.push(queens.clone());
        return;
    }
    for column in 0..board.n {
        if board.is_free(row, column) {
            board.put(row, column);
            queens.push(column);
            list_from(queens, board, found);
            queens.pop();
            board.take_back(row, column);
        }
    }
}
