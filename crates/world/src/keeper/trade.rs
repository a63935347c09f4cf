//! Buying, selling, giving, dropping and picking up.

use rules::Id;

use super::{Keeper, Result};
use crate::adventure::Attitude;
use crate::command::{Exchange, Trade};
use crate::refusal::Sought;
use crate::remark::{Deal, Remark};
use crate::state::Whereabouts;
use crate::{Coins, Event, Refusal};

impl Keeper<'_> {
    pub(super) fn trade(&mut self, Trade { action, item, count, with, .. }: &Trade) -> Result {
        let (now, with, number) = (self.now(), with.as_deref(), count.unwrap_or(1));
        match action {
            Exchange::Buy => self.buy(item, number, with),
            Exchange::Sell => self.sell(self.belonging(item, number)?, number, with),
            Exchange::Give => match item.parse::<Coins>() {
                Ok(coins) => self.give_coins(coins.times(number), with),
                Err(_) => self.give(self.belonging(item, number)?, number, with),
            },
            Exchange::Drop => self.put_down(self.belonging(item, number)?, number),
            Exchange::Take => {
                let loose = now.things().into_iter().chain(now.pile().map(|(item, _)| item));
                self.pick_up(now.pick(item, loose).map_err(Sought::Loose.missed())?, *count)
            }
        }
    }

    fn buy(&mut self, name: &str, count: u32, with: Option<&str>) -> Result {
        let now = self.now();
        let offers =
            |&seller: &Id| now.wares(seller).into_iter().map(move |(ware, price)| (price, ware, seller));
        let offers: Vec<_> = self.shops(with)?.iter().flat_map(offers).collect();
        let ware = now.pick(name, offers.iter().map(|offer| offer.1)).map_err(Sought::Ware.missed())?;
        let cheapest = offers.into_iter().filter(|offer| offer.1 == ware).min();
        let (price, _, seller) = cheapest.expect("the ware was picked from these offers");
        if now.is_thing(ware) && count > 1 {
            return Err(Refusal::TooFew { goods: ware, there: 1 });
        }
        self.deal(Deal::Bought, seller, Some((ware, count)), price.times(count));
        self.pay(price.times(count))?;
        self.receive(ware, count)
    }

    fn sell(&mut self, goods: Id, count: u32, with: Option<&str>) -> Result {
        let (now, buyer) = (self.now(), self.shops(with)?[0]);
        // A shop pays half of what it asks itself, or cheap wares could be sold back at a profit.
        let asked =
            now.person(buyer).prices.get(&goods).copied().into_iter().chain(now.list_price(goods)).min();
        let each =
            if now.is_thing(goods) { now.thing(goods).worth } else { Coins(asked.unwrap_or_default().0 / 2) };
        if each.is_zero() {
            return Err(Refusal::Worthless { goods });
        }
        self.leave_companions_theirs(goods, count)?;
        self.deal(Deal::Sold, buyer, Some((goods, count)), each.times(count));
        self.part_with(goods, count, Whereabouts::Gone)?;
        self.gain(each.times(count));
        Ok(())
    }

    /// The shopkeepers here who will deal with the party: at least one.
    fn shops(&self, with: Option<&str>) -> Result<Vec<Id>> {
        let now = self.now();
        let mut shops = if with.is_some() { vec![self.person_here(with)?] } else { now.people() };
        shops.retain(|&id| now.person(id).wares().next().is_some());
        let person = *shops.first().ok_or(Refusal::NoShop)?;
        shops.retain(|&id| now.attitude(id) != Attitude::Hostile);
        if shops.is_empty() { Err(Refusal::WillNotTrade { person }) } else { Ok(shops) }
    }

    pub(super) fn person_here(&self, name: Option<&str>) -> Result<Id> {
        let people = self.now().people();
        match (name, &people[..]) {
            (Some(name), _) => self.now().pick(name, people).map_err(Sought::Person.missed()),
            (None, [only]) => Ok(*only),
            (None, _) => Err(Refusal::WhichPerson { people }),
        }
    }

    /// Coins can go to anyone, or to nobody in particular: a round of drinks, a toll, a wishing well.
    fn give_coins(&mut self, coins: Coins, with: Option<&str>) -> Result {
        if coins.is_zero() {
            return Err(Refusal::Blank);
        }
        let Some(Ok(person)) = with.map(|name| self.person_here(Some(name))) else { return self.pay(coins) };
        self.deal(Deal::Gave, person, None, coins);
        self.pay(coins)?;
        self.oblige(person, Some(coins));
        Ok(())
    }

    /// Tells of a deal that is about to be made.
    fn deal(&mut self, deal: Deal, with: Id, goods: Option<(Id, u32)>, coins: Coins) {
        let change = if deal == Deal::Sold { u32::saturating_add } else { u32::saturating_sub };
        let purse = Coins(change(self.world.coins.0, coins.0));
        self.remark(Remark::Dealt { deal, with, goods, coins, purse });
    }

    /// Companions lend what they came with, but it stays in the party, whoever carries it.
    fn leave_companions_theirs(&self, goods: Id, count: u32) -> Result {
        let mut spare = self.now().carried(goods).saturating_sub(count);
        for owner in self.stage.party().map(|hero| hero.id) {
            let Some(hero) = self.adventure.people.get(&owner).and_then(|it| it.companion.as_ref()) else {
                continue;
            };
            let kit = self.ready_hero(hero)?.gear;
            let own = kit.iter().filter(|gear| gear.item == goods).map(|gear| gear.count).sum();
            spare = spare.checked_sub(own).ok_or(Refusal::OwnGear { owner, goods })?;
        }
        Ok(())
    }

    fn give(&mut self, goods: Id, count: u32, with: Option<&str>) -> Result {
        if let Some(Ok(hero)) = with.map(|name| self.now().hero_named(name)) {
            self.deal(Deal::Gave, hero, Some((goods, count)), Coins(0));
            return self.hand_over(goods, count, hero);
        }
        let person = self.person_here(with)?;
        self.leave_companions_theirs(goods, count)?;
        self.deal(Deal::Gave, person, Some((goods, count)), Coins(0));
        // The story may yet need a thing, so it stays where it can be had back.
        let written = self.adventure.things.contains_key(&goods);
        self.part_with(
            goods,
            count,
            if written { Whereabouts::At(self.world.place) } else { Whereabouts::Gone },
        )?;
        if written {
            self.emit(Event::Presented { thing: goods, person });
        }
        self.oblige(person, self.now().list_price(goods).map(|price| price.times(count)));
        Ok(())
    }

    fn put_down(&mut self, goods: Id, count: u32) -> Result {
        self.part_with(goods, count, Whereabouts::At(self.world.place))?;
        if !self.now().is_thing(goods) {
            self.emit(Event::Piled { item: goods, count: self.lying_here(goods) + count });
        }
        Ok(())
    }

    pub(super) fn pick_up(&mut self, goods: Id, count: Option<u32>) -> Result {
        if self.now().is_thing(goods) {
            return if self.now().thing(goods).portable {
                self.take_back(goods);
                self.receive(goods, 1)
            } else {
                Err(Refusal::Fixed { thing: goods })
            };
        }
        let there = self.lying_here(goods);
        let count = count.unwrap_or(there);
        let left = there.checked_sub(count).ok_or(Refusal::TooFew { goods, there })?;
        self.emit(Event::Piled { item: goods, count: left });
        self.receive(goods, count)
    }

    fn lying_here(&self, item: Id) -> u32 {
        self.now().pile().find(|(id, _)| *id == item).map_or(0, |(_, count)| count)
    }

    fn belonging(&self, name: &str, count: u32) -> Result<Id> {
        let now = self.now();
        let goods =
            now.pick(name, now.carried_things().chain(now.items())).map_err(Sought::Belonging.missed())?;
        let there = now.carried(goods);
        if there < count { Err(Refusal::TooFew { goods, there }) } else { Ok(goods) }
    }
}
