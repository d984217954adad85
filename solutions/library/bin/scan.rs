fn main() {
    n_queens::find("scan").expect("it is registered").run_main();
}
