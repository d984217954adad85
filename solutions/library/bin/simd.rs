fn main() {
    n_queens::find("simd").expect("it is registered").run_main();
}
