//! The literal that an expression spells, in whichever language.

use std::borrow::Cow;

use mazewalk_base::{Result, memory};

use crate::graph::items::{Item, Kind};
use crate::graph::words;

pub struct Value<'a> {
    /// Its text in the source.
    pub at: &'a str,
    pub data: Data<'a>,
}

pub enum Data<'a> {
    Text(Cow<'a, str>),
    /// In plain decimal digits.
    Number(Cow<'a, str>),
    /// A variable, a constant or a key without quotes.
    Word(&'a str),
    /// A list, tuple, set or array, or a call's arguments.
    List(Vec<Value<'a>>),
    Map(Vec<(Value<'a>, Value<'a>)>),
    /// A group whose closing bracket is missing, and what it holds so far.
    Unclosed(Box<Value<'a>>),
    /// Code, or a slip such as a missing comma.
    Other,
}

impl<'a> Value<'a> {
    pub fn of(items: &[Item<'a>], source: &'a str) -> Result<Self> {
        let (Some(first), Some(last)) = (items.first(), items.last()) else {
            return Ok(Self { at: &source[..0], data: Data::Other });
        };
        let at =
            &source[words::offset(source, first.text)..words::offset(source, last.text) + last.text.len()];
        let data = match items {
            [item] if item.is_word() => number(item.text).map_or(Data::Word(item.text), Data::Number),
            [item] if let Some(text) = item.name() => Data::Text(text),
            [minus, item] if minus.is("-") && item.is_word() => {
                number(item.text).map_or(Data::Word(at), |digits| Data::Number(format!("-{digits}").into()))
            }
            [prefix, item] if prefix.is("u") && matches!(item.kind, Kind::Quoted) => {
                Data::Text(words::unquoted(item.text))
            }
            [maker @ .., group] if group.inside("([{").is_some() && is_maker(maker, group) => {
                made(maker, group, source)?
            }
            _ => Data::Other,
        };
        Ok(Self { at, data })
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Data::List(items) = &self.data { Some(items) } else { None }
    }

    pub fn map(&self) -> Option<&[(Self, Self)]> {
        if let Data::Map(entries) = &self.data { Some(entries) } else { None }
    }

    pub fn is_collection(&self) -> bool {
        matches!(self.data, Data::List(_) | Data::Map(_) | Data::Unclosed(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self.data, Data::Number(_))
    }

    pub fn is_nothing(&self) -> bool {
        matches!(self.data, Data::Word("None" | "null" | "nil" | "undefined" | "NULL"))
    }

    pub fn scalar(&self) -> Option<&str> {
        match &self.data {
            Data::Text(text) | Data::Number(text) => Some(text),
            Data::Word(word) => Some(word),
            _ => None,
        }
    }

    /// As a node's name. A tuple of numbers, such as a cell, is one too.
    pub fn name(&self) -> Option<Cow<'_, str>> {
        match &self.data {
            Data::Number(digits) => Some(words::whole_if_can(digits).into()),
            Data::List(parts)
                if self.at.starts_with('(') && parts.len() > 1 && parts.iter().all(Self::is_number) =>
            {
                Some(
                    format!("({})", parts.iter().filter_map(Self::scalar).collect::<Vec<_>>().join(", "))
                        .into(),
                )
            }
            _ => self.scalar().map(Cow::from),
        }
    }

    /// The key and value of the field that has the earliest of the `known` names.
    pub fn field(&self, known: &[&str]) -> Option<&(Self, Self)> {
        let entries = self.map()?;
        let named = |name: &&str| {
            entries
                .iter()
                .take(40)
                .find(|(key, _)| key.scalar().is_some_and(|key| key.eq_ignore_ascii_case(name)))
        };
        known.iter().find_map(named)
    }

    pub fn get(&self, known: &[&str]) -> Option<&Self> {
        self.field(known).map(|(_, value)| value)
    }

    /// Without the mark of a missing bracket.
    pub fn so_far(&self) -> &Self {
        if let Data::Unclosed(inner) = &self.data { inner } else { self }
    }

    /// The number of scalars in it.
    pub fn size(&self) -> usize {
        match &self.so_far().data {
            Data::List(items) => items.iter().map(Self::size).sum(),
            Data::Map(entries) => entries.iter().map(|(key, value)| key.size() + value.size()).sum(),
            _ => 1,
        }
    }
}

/// `1_000`, `2.5f`, `10L` and `0x3f` too.
fn number(word: &str) -> Option<Cow<'_, str>> {
    if words::is_number(word) {
        return Some(word.into());
    }
    if !word.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let digits = match word.strip_prefix("0x") {
        Some(hex) => u64::from_str_radix(hex, 16).ok()?.to_string(),
        None => word.trim_end_matches(['f', 'F', 'd', 'D', 'l', 'L', 'u', 'U']).replace('_', ""),
    };
    words::is_number(&digits).then_some(digits.into())
}

/// Whether what stands before a group only says what to make of it: `set`, `new int[][]`, `vec!`, `new Map<…>`.
fn is_maker(maker: &[Item], group: &Item) -> bool {
    let is_type = |item: &Item| item.is_word() || ["<", ">", "::", "[]", "!"].contains(&item.text);
    match maker {
        [] => true,
        [.., last] if group.text.starts_with('[') => last.is("!") && maker.len() == 2,
        [first, .., last] if group.text.starts_with('{') => first.is("new") || first.is("[]") || last.is(">"),
        [_] if group.text.starts_with('{') => false,
        [first, ..] => {
            maker.iter().all(is_type) && (maker.len() == 1 || first.is("new") || maker[1].is("::"))
        }
    }
}

fn made<'a>(maker: &[Item<'a>], group: &Item<'a>, source: &'a str) -> Result<Data<'a>> {
    let is_call = !maker.is_empty() && group.text.starts_with('(');
    let data = entries(group.inside("([{").unwrap_or_default(), is_call, source)?;
    if group.is_unclosed() {
        return Ok(Data::Unclosed(Box::new(Value { at: group.text, data })));
    }
    let Data::List(mut arguments) = data else { return Ok(data) };
    let makes = |name: &str| is_call && maker.iter().any(|item| item.is(name));
    Ok(match &arguments[..] {
        [Value { data: Data::Text(_), .. }] if makes("float") => Data::Word("inf"),
        [Value { data: Data::Number(_), .. }] if makes("float") || makes("int") => arguments.remove(0).data,
        [Value { data: Data::List(_), .. }] if makes("Map") || makes("dict") => {
            pairs_as_map(arguments.remove(0).data)
        }
        // Such as `set([…])`, `defaultdict(list, {…})` and `np.array([…], dtype=int)`.
        [only] if is_call && only.is_collection() && !is_listing(maker) => arguments.remove(0).data,
        [_, last] if makes("defaultdict") && last.is_collection() => arguments.remove(1).data,
        [first, rest @ ..]
            if is_call
                && first.is_collection()
                && !rest.is_empty()
                && rest.iter().all(|it| it.at.contains('=') && !it.is_collection()) =>
        {
            arguments.remove(0).data
        }
        _ => Data::List(arguments),
    })
}

/// A call whose arguments are the items, even when there is just one.
fn is_listing(maker: &[Item]) -> bool {
    maker
        .iter()
        .any(|item| item.text.ends_with(".of") || item.text.ends_with("asList") || item.text.ends_with("Of"))
}

fn pairs_as_map(data: Data) -> Data {
    match data {
        Data::List(pairs) if pairs.iter().all(|pair| pair.list().is_some_and(|pair| pair.len() == 2)) => {
            let entry = |pair| match pair {
                Value { data: Data::List(pair), .. } => <[Value; 2]>::try_from(pair).ok().map(Into::into),
                _ => None,
            };
            Data::Map(pairs.into_iter().filter_map(entry).collect())
        }
        other => other,
    }
}

/// A map if the first entry has a key, and otherwise a list.
pub fn entries<'a>(items: &[Item<'a>], is_call: bool, source: &'a str) -> Result<Data<'a>> {
    let entries = || items.split(|item| item.is(",")).filter(|entry| !entry.is_empty());
    let key_length = |entry: &[Item]| {
        let is_joint = |item: &Item| item.is(":") || item.is("=>") || is_call && item.is("=");
        entry.iter().take(3).position(is_joint).filter(|&length| length > 0)
    };
    if entries().next().and_then(key_length).is_none() {
        let mut list = Vec::new();
        entries().try_for_each(|entry| memory::push(&mut list, Value::of(entry, source)?))?;
        return Ok(Data::List(list));
    }
    let mut map = Vec::new();
    for entry in entries() {
        let (key, value) =
            key_length(entry).map_or((entry, &[][..]), |length| (&entry[..length], &entry[length + 1..]));
        let (key, mut value) = (Value::of(key, source)?, Value::of(value, source)?);
        if value.at.is_empty() {
            value.at = key.at;
        }
        memory::push(&mut map, (key, value))?;
    }
    Ok(Data::Map(map))
}
