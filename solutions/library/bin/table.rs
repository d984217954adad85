fn main() {
    n_queens::find("table").expect("it is registered").run_main();
}
