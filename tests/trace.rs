//! `queens trace`

use crate::common::queens;

#[test]
fn prints_every_step_and_ends_with_the_totals() {
    for (n, placements, totals) in [
        ("1", 1, "1 placement, 1 solution\n"),
        ("4", 16, "16 placements, 2 solutions\n"),
        ("8", 2056, "2,056 placements, 92 solutions\n"),
    ] {
        let output = queens(&["trace", n]).exits(0).fits_the_page().stdout;
        assert!(output.ends_with(totals));
        assert_eq!(output.matches("place a queen").count(), placements);
        assert_eq!(output.matches("take back").count(), placements);
    }
}

#[test]
fn shows_the_attacks_on_each_square_below() {
    let second_and_third = "\
Step 2: place a queen at row 1, column 2: dead end, row 2 has no 0
     0  1  2  3
 0 | Q  .  .  .
 1 | .  . [Q] .
 2 | 1  1  2  1
 3 | 2  0  1  1

Step 3: take back the queen at row 1, column 2
     0  1  2  3
 0 | Q  .  .  .
 1 | 1  1 [0] 0
 2 | 1  0  1  0
 3 | 1  0  0  1
";
    queens(&["trace", "4"]).says(second_and_third);
}
