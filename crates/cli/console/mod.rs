//! Play with no model: numbered choices and typed commands, through the tools that a DM would call.

mod alone;
mod grammar;
mod input;
mod menu;
mod page;
mod typed;

use anyhow::Result;
use campaign::{Seq, Voice, fight};
use clap::Parser;
use mcp::Server;
use rules::{Lang, names};
use rust_i18n::t;
use serde_json::{Value, json};

use crate::output::{self, BAD, FAINT, Failed, STRONG};
use crate::{Arguments, Options, drawing::roster, serve};
use input::Input;
use menu::Entry;

/// What a choice or a typed line asks for.
#[derive(Clone)]
pub enum Order {
    Call(String, Value),
    /// One of the player's own commands, as the words of a shell.
    Own(Vec<String>),
    Menu(Vec<Entry>),
    /// The choices that have these words.
    Search(String),
    Journal,
    Map,
    Help,
    Quit,
}

impl Order {
    fn of(command: &fight::Command) -> Self {
        let (tool, arguments) = command.as_call();
        Self::Call(tool.into(), arguments)
    }
}

struct Console<'a> {
    options: &'a Options,
    server: Server,
    /// What a number now picks from.
    entries: Vec<Entry>,
    /// The entry of the ledger that the screen shows.
    seq: Seq,
}

pub fn run(options: &Options) -> Result<()> {
    let mut console =
        Console { options, server: serve::server(options), entries: Vec::new(), seq: Seq::FIRST };
    let mut input = Input::open()?;
    console.open()?;
    while let Some(line) = input.next()? {
        match console.read(&line)? {
            Some(Order::Quit) => break,
            Some(order) => console.obey(order)?,
            None if line.is_empty() || line == "0" => console.present()?,
            None => page::set(&console.say("puzzled"), FAINT)?,
        }
    }
    page::set(&console.say("farewell"), FAINT)
}

fn say(key: &str, lang: Lang) -> String {
    t!(format!("console.{key}"), locale = lang.code()).into_owned()
}

impl Console<'_> {
    fn say(&self, key: &str) -> String {
        say(key, self.server.campaign().lang())
    }

    fn open(&mut self) -> Result<()> {
        let campaign = self.server.campaign();
        page::tell(&campaign.mend()?.join("\n"))?;
        let reading = campaign.read()?;
        let title = campaign::text::clean(reading.content()?.adventure.opening.name.get(reading.lang()));
        page::set(&title, STRONG)?;
        page::set(&self.say("welcome"), FAINT)?;
        page::gap()?;
        let last = reading.overview()?.lines.into_iter().filter(|line| *line != title);
        let scene = reading.look(None)?;
        // The scene tells of the place, and the lines need not do so before it.
        let last =
            last.filter(|line| reading.state().stage.fight.is_some() || *line != scene.scene.place.text);
        page::tell(&alone::reword(&last.collect::<Vec<_>>().join("\n"), reading.lang()))?;
        if reading.state().stage.fight.is_none() {
            page::gap()?;
            page::tell(&without_offers(scene.text()))?;
        }
        self.present()
    }

    /// The party or the fight, and what can be done.
    fn present(&mut self) -> Result<()> {
        let reading = self.server.campaign().read()?;
        (self.seq, self.entries) = (reading.seq(), menu::entries(&reading)?);
        output::print(format!(
            "\n{}\n",
            roster::draw(&reading.state().stage, Voice { lang: reading.lang() })
        ))?;
        menu::show(&self.entries)
    }

    fn read(&self, line: &str) -> Result<Option<Order>> {
        if let Ok(number) = names::fold(line).parse::<usize>() {
            return Ok(number
                .checked_sub(1)
                .and_then(|place| self.entries.get(place))
                .map(|it| it.order.clone()));
        }
        let typed = typed::read(line, self.server.campaign().read()?.state());
        Ok(typed.or_else(|| (!line.is_empty()).then(|| Order::Search(line.into()))))
    }

    fn obey(&mut self, order: Order) -> Result<()> {
        let campaign = self.server.campaign().clone();
        page::gap()?;
        match order {
            Order::Call(tool, arguments) => self.call(&tool, arguments)?,
            Order::Own(words) => self.own(words)?,
            Order::Menu(entries) => {
                self.entries = entries;
                menu::show(&self.entries)?;
                page::set(&self.say("back"), FAINT)?;
            }
            Order::Search(words) => match menu::search(&menu::entries(&campaign.read()?)?, &words) {
                Some(order) => return self.obey(order),
                None => page::set(&self.say("puzzled"), FAINT)?,
            },
            Order::Journal => page::tell(&campaign.read()?.recap()?)?,
            Order::Map if campaign.read()?.state().stage.fight.is_some() => self.present()?,
            Order::Map => self.call("look", json!({}))?,
            Order::Help => output::print(self.say("help"))?,
            Order::Quit => {}
        }
        if campaign.read()?.seq() == self.seq { Ok(()) } else { self.present() }
    }

    fn call(&self, tool: &str, arguments: Value) -> Result<()> {
        let reworded = |text: &str| alone::reword(text, self.server.campaign().lang());
        match self.server.call_blocking(tool, arguments) {
            Ok(answer) if self.options.json => output::print(answer.structured),
            Ok(answer) => page::tell(&reworded(&without_offers(&answer.text))),
            Err(refusal) => reworded(&refusal.to_string()).lines().try_for_each(|line| page::set(line, BAD)),
        }
    }

    fn own(&self, words: Vec<String>) -> Result<()> {
        let fault = match Arguments::try_parse_from(["dungeon".to_owned()].into_iter().chain(words)) {
            Ok(Arguments { command, .. }) => match command.run(self.options) {
                Err(error) if !error.is::<Failed>() => format!("{error:#}"),
                _ => return Ok(()),
            },
            Err(usage) => return output::print(usage.to_string().trim_end()),
        };
        fault.lines().try_for_each(|line| page::set(line, BAD))
    }
}

/// A scene lists what is on offer for a DM's sake. Here the menu does.
fn without_offers(text: &str) -> String {
    text.lines().filter(|line| !line.trim_start().starts_with('·')).collect::<Vec<_>>().join("\n")
}
