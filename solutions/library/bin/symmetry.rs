fn main() {
    n_queens::find("symmetry").expect("it is registered").run_main();
}
