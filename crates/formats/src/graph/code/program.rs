//! The data in a program: what it assigns, and the calls that it makes with literals. Nothing is run.

use indexmap::IndexMap;
use mazewalk_base::{Result, memory};

use super::value::{self, Data, Value};
use crate::graph::items::{self, Item};

/// A value and what it is called, which is "" for one that stands alone.
pub struct Binding<'a> {
    pub name: &'a str,
    pub value: Value<'a>,
}

impl<'a> Binding<'a> {
    /// `graph` in `self.graph`.
    pub fn own_name(&self) -> &'a str {
        self.name.rsplit('.').next().unwrap_or("")
    }
}

#[derive(Default)]
pub struct Program<'a> {
    pub bindings: Vec<Binding<'a>>,
    /// Each function's name, and its arguments.
    pub calls: Vec<Binding<'a>>,
    /// What is built up as `graph["a"]["b"] = 2`, by the variable's name and then the first key.
    built: IndexMap<&'a str, IndexMap<String, (Value<'a>, Value<'a>)>>,
}

impl<'a> Program<'a> {
    pub fn parse(source: &'a str) -> Result<Self> {
        let items = items::parse(source, false)?;
        let mut program = Self::default();
        // The inside of a dict or a list, copied without its brackets.
        let is_entry = |entry: &[Item]| match entry {
            [_, colon, group] => colon.is(":") && group.inside("([{").is_some(),
            [group] => group.inside("([{").is_some(),
            _ => entry.is_empty(),
        };
        let entries = || items.split(|item| item.is(","));
        if entries().filter(|entry| !entry.is_empty()).nth(1).is_some() && entries().all(is_entry) {
            let data = value::entries(&items, false, source)?;
            program.bindings.push(Binding { name: "", value: Value { at: source.trim_start(), data } });
            return Ok(program);
        }
        program.scan(&items, source)?;
        program.finish_building();
        Ok(program)
    }

    fn scan(&mut self, items: &[Item<'a>], source: &'a str) -> Result<()> {
        let mut at = 0;
        while let Some(item) = items.get(at) {
            let (before, after) = (&items[..at], &items[at + 1..]);
            at += 1;
            if item.is("=") {
                at += self.assignment(before, after, source)?;
            } else if let (true, [name, value, ..]) = (item.is("#define"), after) {
                self.bind(name.text, Value::of(std::slice::from_ref(value), source)?)?;
            } else if let Some(inside) = item.inside("([{") {
                let name =
                    before.last().filter(|name| name.is_word() && !item.starts_line && !name.is("return"));
                match name {
                    Some(name) if item.text.starts_with('(') => {
                        let value = Value { at: item.text, data: value::entries(inside, false, source)? };
                        memory::push(&mut self.calls, Binding { name: name.text, value })?;
                    }
                    Some(_) if item.text.starts_with('[') => continue,
                    _ => {
                        let value = Value::of(std::slice::from_ref(item), source)?;
                        if is_data(&value) {
                            self.bind(name.map_or("", |name| name.text), value)?;
                            continue;
                        }
                    }
                }
                self.scan(inside, source)?;
            }
        }
        Ok(())
    }

    /// Says how many of the items after the equals sign were data, and so need no closer look.
    fn assignment(&mut self, before: &[Item<'a>], after: &[Item<'a>], source: &'a str) -> Result<usize> {
        let line = before.iter().rev().take(40).position(|item| item.starts_line).map_or(40, |back| back + 1);
        let line = &before[before.len().saturating_sub(line)..];
        // `start, goal = 'S', 'G'`, where `search(graph, start='S', goal='G')` goes on with a name.
        if let ([first, comma, second], [a, other_comma, b, ..]) = (line, after)
            && comma.is(",")
            && other_comma.is(",")
            && after.get(3).is_none_or(|next| !next.is("="))
        {
            self.bind(first.text, Value::of(std::slice::from_ref(a), source)?)?;
            self.bind(second.text, Value::of(std::slice::from_ref(b), source)?)?;
            return Ok(3);
        }

        let is_end = |item: &Item| item.is(";") || item.is(",") || item.is("=") || item.is("as");
        let is_next_line =
            |(at, item): (usize, &Item)| at > 0 && item.starts_line && !item.text.starts_with('{');
        let length =
            after.iter().enumerate().take(40).take_while(|&it| !is_end(it.1) && !is_next_line(it)).count();
        // An expression ends with its group, whatever follows on the line.
        let length =
            after[..length].iter().position(|item| item.inside("{").is_some()).map_or(length, |at| at + 1);
        let value = Value::of(&after[..length], source)?;
        let is_call = length == 2 && after[0].is_word() && after[1].inside("(").is_some();
        if is_call {
            let data = value::entries(after[1].inside("(").unwrap_or_default(), false, source)?;
            let arguments = Value { at: after[1].text, data };
            memory::push(&mut self.calls, Binding { name: after[0].text, value: arguments })?;
        }
        let is_arguments =
            is_call && value.list().is_some_and(|list| list.iter().any(|it| it.scalar().is_some()));
        let is_empty = value.list().is_some_and(<[_]>::is_empty);
        if !(is_data(&value) || is_empty || value.scalar().is_some())
            || is_arguments && !after[0].text.contains("List")
        {
            return Ok(0);
        }

        self.assign(line, value, source)?;
        Ok(length)
    }

    /// `line` is what stands before the equals sign.
    fn assign(&mut self, line: &[Item<'a>], value: Value<'a>, source: &'a str) -> Result<()> {
        let target = line.rsplit(|item| item.is(";") || item.is("=")).next().unwrap_or(line);
        // `graph: Dict[str, list] = …` is called graph.
        let typed =
            target.iter().position(|item| item.is(":")).filter(|&at| at > 0 && target[at - 1].is_word());
        let target = &target[..typed.filter(|&at| at + 1 < target.len()).unwrap_or(target.len())];
        let Some(name_at) = target.iter().rposition(|item| item.inside("[").is_none()) else { return Ok(()) };
        let subscripts =
            target[name_at + 1..].iter().map(|key| Value::of(key.inside("[").unwrap_or_default(), source));
        let keys = subscripts.collect::<Result<Vec<_>>>()?;
        let name = target[name_at].text;
        // `int g[3][3] = …` declares, where `g[3][3] = …` assigns.
        let is_declared = name_at > 0 && target[name_at - 1].is_word();
        if keys.is_empty() || is_declared {
            self.bind(name, value)?;
        } else if keys.len() <= 2
            && keys.iter().all(|key| key.name().is_some() && !matches!(key.data, Data::Word(_)))
        {
            self.build(name, keys, value);
        }
        Ok(())
    }

    fn bind(&mut self, name: &'a str, value: Value<'a>) -> Result<()> {
        memory::push(&mut self.bindings, Binding { name, value })
    }

    fn build(&mut self, name: &'a str, keys: Vec<Value<'a>>, value: Value<'a>) {
        let mut keys = keys.into_iter();
        let Some(key) = keys.next() else { return };
        let empty = Value { at: key.at, data: Data::Map(Vec::new()) };
        let entries = self.built.entry(name).or_default();
        let (_, entry) = entries.entry(key.name().unwrap_or_default().into_owned()).or_insert((key, empty));
        match (keys.next(), &mut entry.data) {
            (None, _) => *entry = value,
            (Some(second), Data::Map(inner)) => inner.push((second, value)),
            (Some(second), other) => *other = Data::Map(vec![(second, value)]),
        }
    }

    /// Adds what was built to the literal that the variable began as.
    fn finish_building(&mut self) {
        for binding in &mut self.bindings {
            if let Data::Map(entries) = &mut binding.value.data
                && let Some(built) = self.built.swap_remove(binding.name)
            {
                entries.extend(built.into_values());
            }
        }
        for (name, entries) in self.built.drain(..) {
            let value = Value { at: name, data: Data::Map(entries.into_values().collect()) };
            self.bindings.push(Binding { name, value });
        }
    }
}

/// Whether it is a collection that begins as a literal. A slip further on is then an error in it, not more code.
fn is_data(value: &Value) -> bool {
    let is_literal = |value: &Value| {
        value.scalar().is_some() || is_data(value) || value.list().is_some_and(<[_]>::is_empty)
    };
    // A missing comma runs two literals together.
    let is_run_on = |value: &Value| {
        matches!(value.data, Data::Other)
            && value.at.starts_with(['[', '{', '(', '"', '\''])
            && value.at.ends_with([']', '}', ')', '"', '\''])
    };
    match &value.so_far().data {
        Data::List(items) => items.first().is_some_and(|first| is_literal(first) || is_run_on(first)),
        Data::Map(entries) => entries
            .first()
            .is_some_and(|(key, value)| is_literal(key) && (is_literal(value) || is_run_on(value))),
        _ => false,
    }
}
