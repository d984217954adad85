fn main() {
    n_queens::find("sets").expect("it is registered").run_main();
}
