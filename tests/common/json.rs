//! A small JSON reader, which panics on bad syntax.

use std::iter::Peekable;
use std::str::Chars;

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Json {
        let mut reader = Reader(text.chars().peekable());
        let value = reader.value();
        assert_eq!(reader.peek(), None, "more follows the JSON in {text}");
        value
    }

    pub fn list(&self) -> &[Json] {
        let Json::List(items) = self else { panic!("not a list: {self:?}") };
        items
    }

    pub fn text(&self) -> &str {
        let Json::Text(text) = self else { panic!("not a string: {self:?}") };
        text
    }

    pub fn number(&self) -> f64 {
        let Json::Number(number) = self else { panic!("not a number: {self:?}") };
        *number
    }

    pub fn keys(&self) -> Vec<&str> {
        let Json::Object(fields) = self else { panic!("not an object: {self:?}") };
        fields.iter().map(|(key, _)| key.as_str()).collect()
    }
}

impl std::ops::Index<&str> for Json {
    type Output = Json;

    fn index(&self, key: &str) -> &Json {
        let Json::Object(fields) = self else { panic!("not an object: {self:?}") };
        &fields.iter().find(|(name, _)| name == key).unwrap_or_else(|| panic!("no {key}")).1
    }
}

/// One string field of each object.
pub fn texts<'a>(objects: &'a [Json], key: &str) -> Vec<&'a str> {
    objects.iter().map(|object| object[key].text()).collect()
}

struct Reader<'a>(Peekable<Chars<'a>>);

impl Reader<'_> {
    fn peek(&mut self) -> Option<char> {
        while self.0.next_if(char::is_ascii_whitespace).is_some() {}
        self.0.peek().copied()
    }

    fn take(&mut self, symbol: char) {
        assert_eq!(self.peek(), Some(symbol));
        self.0.next();
    }

    fn value(&mut self) -> Json {
        match self.peek().unwrap() {
            '"' => Json::Text(self.string()),
            '[' => Json::List(self.items('[', ']', Self::value)),
            '{' => Json::Object(self.items('{', '}', |reader| {
                let key = reader.string();
                reader.take(':');
                (key, reader.value())
            })),
            _ => {
                let next = || self.0.next_if(|c| c.is_ascii_alphanumeric() || ".-".contains(*c));
                match std::iter::from_fn(next).collect::<String>().as_str() {
                    "null" => Json::Null,
                    word @ ("true" | "false") => Json::Bool(word == "true"),
                    word => {
                        Json::Number(word.parse().ok().filter(|it: &f64| it.is_finite()).unwrap())
                    }
                }
            }
        }
    }

    fn items<T>(&mut self, open: char, close: char, item: fn(&mut Self) -> T) -> Vec<T> {
        self.take(open);
        let mut items = Vec::new();
        while self.peek() != Some(close) {
            if !items.is_empty() {
                self.take(',');
            }
            items.push(item(self));
        }
        self.take(close);
        items
    }

    fn string(&mut self) -> String {
        self.take('"');
        let mut text = String::new();
        loop {
            text.push(match self.0.next().unwrap() {
                '"' => return text,
                '\\' => match self.0.next().unwrap() {
                    'u' => {
                        let digits: String = self.0.by_ref().take(4).collect();
                        char::from_u32(u32::from_str_radix(&digits, 16).unwrap()).unwrap()
                    }
                    escaped @ ('"' | '\\') => escaped,
                    other => panic!("unexpected escape \\{other}"),
                },
                ..' ' => panic!("a raw control character after {text:?}"),
                plain => plain,
            });
        }
    }
}
