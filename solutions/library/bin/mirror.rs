include!("../launcher.rs");
