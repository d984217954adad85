fn main() {
    n_queens::find("mirror").expect("it is registered").run_main();
}
