fn main() {
    n_queens::find("lists").expect("it is registered").run_main();
}
