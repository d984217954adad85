fn main() {
    n_queens::find("links").expect("it is registered").run_main();
}
