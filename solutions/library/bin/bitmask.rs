fn main() {
    n_queens::find("bitmask").expect("it is registered").run_main();
}
