fn main() {
    n_queens::find("colorsplit").expect("it is registered").run_main();
}
