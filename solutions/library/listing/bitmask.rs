/// Every solution, as the column of each row's queen.
fn solutions(n: usize) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    list_from(&mut Vec::new(), n, (0, 0, 0), &mut found);
    found
}
