fn main() {
    n_queens::find("flags").expect("it is registered").run_main();
}
