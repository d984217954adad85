/// Adds to `found` each way to fill the rows below `queens`.
fn list_from(queens: &mut Vec<usize>, n: usize, masks: Masks, found: &mut Vec<Vec<usize>>) {
    if queens.len() == n {
        found.push(queens.clone());
        return;
    }
    let mut free = free_squares(n, masks);
    while free != 0 {
        let queen = free & free.wrapping_neg(); // The lowest bit that is set.
        free ^= queen;
        queens.push(queen.trailing_zeros() as usize);
        list_from(queens, n, put(queen, masks), found);
        queens.pop();
    }
}
