fn main() {
    n_queens::find("positions").expect("it is registered").run_main();
}
