//! Looks for `public static void main(String[])` in a compiled Java class.
//!
//! The layout is that of chapter 4 of the Java Virtual Machine Specification.

const PUBLIC_STATIC: usize = 0x0001 | 0x0008;

struct Reader<'a>(&'a [u8]);

/// A field or a method. Its name and its type are indices into the constants.
struct Member {
    flags: usize,
    name: usize,
    type_name: usize,
}

pub fn has_main(class: &[u8]) -> bool {
    find_main(&mut Reader(class)).is_some()
}

fn find_main(reader: &mut Reader) -> Option<Member> {
    reader.take(8)?; // The magic number and the version.
    let constants = reader.constants()?;
    reader.take(6)?; // The class's flags, its name and its parent.
    let interfaces = reader.number(2)?;
    reader.take(2 * interfaces)?;
    let _fields = reader.members()?;
    let is = |index: usize, text: &str| constants.get(index) == Some(&text.as_bytes());
    reader.members()?.into_iter().find(|method| {
        method.flags & PUBLIC_STATIC == PUBLIC_STATIC
            && is(method.name, "main")
            && is(method.type_name, "([Ljava/lang/String;)V")
    })
}

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    fn number(&mut self, length: usize) -> Option<usize> {
        Some(self.take(length)?.iter().fold(0, |number, &byte| (number << 8) | usize::from(byte)))
    }

    /// The bytes of each constant. They are numbered from 1.
    fn constants(&mut self) -> Option<Vec<&'a [u8]>> {
        let count = self.number(2)?;
        let mut constants = vec![&[][..]];
        while constants.len() < count {
            let length = match self.number(1)? {
                1 => self.number(2)?, // Text.
                5 | 6 => {
                    constants.push(&[]); // A long or a double takes two numbers.
                    8
                }
                7 | 8 | 16 | 19 | 20 => 2,
                15 => 3,
                _ => 4,
            };
            constants.push(self.take(length)?);
        }
        Some(constants)
    }

    fn members(&mut self) -> Option<Vec<Member>> {
        let mut members = Vec::new();
        for _ in 0..self.number(2)? {
            members.push(Member {
                flags: self.number(2)?,
                name: self.number(2)?,
                type_name: self.number(2)?,
            });
            for _attribute in 0..self.number(2)? {
                self.take(2)?;
                let length = self.number(4)?;
                self.take(length)?;
            }
        }
        Some(members)
    }
}
