_version: 2
fight.began: { en: "A fight begins.", zh-TW: "戰鬥開始。" }
fight.began_in: { en: "A fight begins, in %{light}.", zh-TW: "戰鬥在%{light}中開始。" }
fight.initiative: { en: "Initiative: %{order}.", zh-TW: "先攻順序：%{order}。" }
fight.round: { en: "Round %{round}.", zh-TW: "第 %{round} 輪。" }
fight.turn: { en: "It is %{name}'s turn.", zh-TW: "輪到%{name}。" }
fight.open_turn: { en: "It is still %{name}'s turn, with %{left} left.", zh-TW: "仍是%{name}的回合，還剩%{left}。" }
fight.spent_turn: { en: "It is still %{name}'s turn.", zh-TW: "仍是%{name}的回合。" }
fight.ended.victory: { en: "Victory.", zh-TW: "戰鬥勝利。" }
fight.ended.defeat: { en: "The party is defeated.", zh-TW: "隊伍戰敗了。" }
fight.ended.flight: { en: "The party gets away.", zh-TW: "隊伍成功脫身。" }
fight.ended.parley: { en: "The fight ends in a truce.", zh-TW: "雙方停手，戰鬥結束。" }
fight.ended.stalemate:
  en: "The fight breaks off, undecided."
  zh-TW: "戰鬥就此中止，未分勝負。"
fight.rested.short: { en: "The party finishes a Short Rest.", zh-TW: "隊伍完成了短休。" }
fight.rested.long: { en: "The party finishes a Long Rest.", zh-TW: "隊伍完成了長休。" }
fight.earned_each: { en: "%{names} earn %{xp} XP each.", zh-TW: "%{names}各獲得 %{xp} 點經驗值。" }
fight.level_waiting: { en: "A new level is waiting for %{names}.", zh-TW: "%{names}可以升級了。" }
fight.aimed:
  en: "%{power} on %{at}: the effect is narrated, and a check settles any doubt."
  zh-TW: "%{power}的目標是%{at}：效果以敘述呈現，成敗難料時再做檢定。"
fight.narrated: { en: "%{power} (narrated): %{text}", zh-TW: "%{power}（這部分以敘述呈現）：%{text}" }
fight.no_effect: { en: "%{power} has nothing here to act on.", zh-TW: "這裡沒有%{power}能影響的目標。" }
fight.turned.success:
  en: "It is now %{total} against %{against}: %{name} succeeds."
  zh-TW: "現在是 %{total} 對 %{against}：%{name}成功。"
fight.turned.failure:
  en: "It is now %{total} against %{against}: %{name} fails."
  zh-TW: "現在是 %{total} 對 %{against}：%{name}失敗。"
fight.countered: { en: "%{name}'s %{power} comes to nothing.", zh-TW: "%{name}的%{power}被化解了。" }
fight.recharged: { en: "%{name}'s %{power} is ready again.", zh-TW: "%{name}的%{power}充能完畢。" }
fight.not_recharged: { en: "%{name}'s %{power} is not ready yet.", zh-TW: "%{name}的%{power}尚未充能。" }
fight.zone.began: { en: "The ground is covered by %{zone}.", zh-TW: "%{zone}籠罩了一片區域。" }
fight.zone.moved: { en: "The area of %{zone} moves.", zh-TW: "%{zone}移動了。" }
fight.zone.ended: { en: "The area of %{zone} is gone.", zh-TW: "%{zone}消散了。" }
fight.rolled: { en: "The dice decide.", zh-TW: "由骰子決定。" }
fight.passed_over: { en: "%{step} is passed over: it cannot be done now.", zh-TW: "現在做不到，略過%{step}。" }
fight.forestalled:
  en: "%{step} has to wait: choose again on %{who}'s turn."
  zh-TW: "%{step}尚未出手：輪到%{who}時再決定一次。"
fight.adjusted: { en: "The player overrules the engine.", zh-TW: "玩家手動修正。" }
fight.hp: { en: "%{hp}/%{max_hp} HP", zh-TW: "生命值 %{hp}/%{max_hp}" }
fight.hp_left: { en: "%{hp}/%{max_hp} HP", zh-TW: "剩 %{hp}/%{max_hp}" }
fight.temp_hp: { en: "%{temp_hp} temporary", zh-TW: "臨時 %{temp_hp}" }
fight.harm: { en: "%{amount} %{kind}", zh-TW: "%{amount} 點%{kind}傷害" }
fight.harm_and: { en: "%{amount} %{kind}", zh-TW: "%{amount} 點%{kind}" }
fight.no_harm: { en: "0 damage", zh-TW: "0 點傷害" }
fight.halved: { en: "halved", zh-TW: "減半" }
fight.softened: { en: "%{amount} less", zh-TW: "減免 %{amount}" }
fight.ac: { en: "vs AC %{ac}", zh-TW: "AC %{ac}" }
fight.dc: { en: "vs DC %{dc}", zh-TW: "難度 %{dc}" }
fight.slot: { en: "level %{slot} slot", zh-TW: "%{slot} 環法術位" }
fight.ritual: { en: "as a ritual, with no slot", zh-TW: "儀式施法，不耗法術位" }
fight.spare_roll: { en: "set aside", zh-TW: "捨棄" }
fight.opportunity: { en: "Opportunity Attack", zh-TW: "藉機攻擊" }
fight.tally: { en: "saved %{successes}, failed %{failures}", zh-TW: "成功 %{successes}、失敗 %{failures}" }
fight.test.save: { en: "the %{name} save", zh-TW: "%{name}豁免" }
fight.test.check: { en: "the %{name} check", zh-TW: "%{name}檢定" }
fight.test.concentration: { en: "the Concentration save", zh-TW: "專注豁免" }
fight.test.death_save: { en: "a death save", zh-TW: "死亡豁免" }
fight.test.morale: { en: "a test of nerve", zh-TW: "士氣檢定" }
does.join_party: { en: "joins the party", zh-TW: "加入了隊伍" }
does.join_fight: { en: "joins the fight", zh-TW: "加入了戰鬥" }
does.appear: { en: "appears", zh-TW: "現身" }
does.leave: { en: "leaves the party", zh-TW: "離開了隊伍" }
does.obey.player: { en: "is played by a person", zh-TW: "由玩家操作" }
does.obey.engine: { en: "is played by the engine", zh-TW: "由引擎操作" }
does.withhold: { en: "holds back %{powers}", zh-TW: "保留%{powers}不用" }
does.withhold_nothing: { en: "holds nothing back", zh-TW: "不保留任何能力" }
does.gain: { en: "gets %{item}", zh-TW: "獲得%{item}" }
does.lose: { en: "parts with %{item}", zh-TW: "失去%{item}" }
does.equip: { en: "equips %{item}", zh-TW: "裝備了%{item}" }
does.unequip: { en: "puts away %{item}", zh-TW: "收起了%{item}" }
does.earn: { en: "earns %{xp} XP", zh-TW: "獲得 %{xp} 點經驗值" }
does.move.walked: { en: "moves %{feet}", zh-TW: "移動 %{feet}" }
does.move.flew: { en: "flies %{feet}", zh-TW: "飛行 %{feet}" }
does.move.fell: { en: "falls %{feet}", zh-TW: "墜落 %{feet}" }
does.move.pushed: { en: "is pushed %{feet}", zh-TW: "被推開 %{feet}" }
does.move.pulled: { en: "is pulled %{feet}", zh-TW: "被拉近 %{feet}" }
does.move.teleported: { en: "teleports %{feet}", zh-TW: "傳送 %{feet}" }
does.out.fled: { en: "flees", zh-TW: "逃走了" }
does.out.surrendered: { en: "surrenders", zh-TW: "投降了" }
does.out.knocked-out: { en: "is knocked out", zh-TW: "被擊昏了" }
does.out.vanished: { en: "vanishes", zh-TW: "消失了" }
does.act: { en: "takes the %{power} action", zh-TW: "採取%{power}動作" }
does.use: { en: "uses %{power}", zh-TW: "使用%{power}" }
does.use_on: { en: "uses %{power} on %{targets}", zh-TW: "對%{targets}使用%{power}" }
does.cast: { en: "casts %{power}", zh-TW: "施展%{power}" }
does.cast_on: { en: "casts %{power} on %{targets}", zh-TW: "對%{targets}施展%{power}" }
does.strike.miss: { en: "misses %{target} with %{power}", zh-TW: "以%{power}攻擊%{target}，未命中" }
does.strike.hit: { en: "hits %{target} with %{power}", zh-TW: "以%{power}命中%{target}" }
does.strike.critical: { en: "critically hits %{target} with %{power}", zh-TW: "以%{power}重擊%{target}" }
does.again.miss: { en: "misses again", zh-TW: "再次落空" }
does.again.hit: { en: "hits again", zh-TW: "再次命中" }
does.again.critical: { en: "critically hits again", zh-TW: "再次重擊" }
does.then.miss: { en: "then misses", zh-TW: "接著落空" }
does.then.hit: { en: "then hits", zh-TW: "接著命中" }
does.then.critical: { en: "then critically hits", zh-TW: "接著打出重擊" }
does.then_with.miss: { en: "then misses with %{power}", zh-TW: "接著%{power}落空" }
does.then_with.hit: { en: "then hits with %{power}", zh-TW: "再以%{power}命中" }
does.then_with.critical: { en: "then critically hits with %{power}", zh-TW: "再以%{power}重擊" }
does.deal: { en: "%{blow} for %{harm}", zh-TW: "%{blow}，造成 %{harm}" }
does.graze: { en: "%{blow}, yet deals %{harm}", zh-TW: "%{blow}，仍造成 %{harm}" }
does.take: { en: "takes %{harm}", zh-TW: "受到 %{harm}" }
does.pass: { en: "passes %{test}", zh-TW: "%{test}成功" }
does.fail: { en: "fails %{test}", zh-TW: "%{test}失敗" }
does.pass_outright: { en: "passes %{test} without a roll", zh-TW: "%{test}自動成功" }
does.fail_outright: { en: "fails %{test} without a roll", zh-TW: "%{test}自動失敗" }
does.total: { en: "gets %{total} on %{test}", zh-TW: "%{test}擲出 %{total}" }
does.roll: { en: "rolls %{total} for %{power}", zh-TW: "為%{power}擲出 %{total}" }
does.roll_bare: { en: "rolls %{total}", zh-TW: "擲出 %{total}" }
does.shrug: { en: "is unaffected by %{power}", zh-TW: "不受%{power}影響" }
does.heal: { en: "regains %{amount} HP", zh-TW: "恢復 %{amount} 點生命值" }
does.regain_slots: { en: "regains %{slots}", zh-TW: "恢復%{slots}" }
does.temp_hp: { en: "has %{temp_hp} temporary HP", zh-TW: "擁有 %{temp_hp} 點臨時生命值" }
does.hp: { en: "now has %{hp}", zh-TW: "目前%{hp}" }
does.drop: { en: "falls unconscious, dying", zh-TW: "倒下昏迷，陷入瀕死" }
does.linger: { en: "is dying", zh-TW: "仍然瀕死" }
does.stabilize: { en: "is stable", zh-TW: "傷勢穩定" }
does.wake: { en: "comes round", zh-TW: "甦醒過來" }
does.revive: { en: "returns to life", zh-TW: "死而復生" }
does.die: { en: "dies", zh-TW: "死亡" }
does.fall_prone: { en: "falls Prone", zh-TW: "倒地" }
does.stand: { en: "stands up", zh-TW: "站起身" }
does.tire: { en: "has Exhaustion %{level}", zh-TW: "力竭 %{level} 級" }
does.recover: { en: "is no longer exhausted", zh-TW: "不再力竭" }
does.transform: { en: "takes the form of %{form}", zh-TW: "化身為%{form}" }
does.lose_concentration: { en: "stops concentrating on %{spell}", zh-TW: "不再專注於%{spell}" }
does.stay: { en: "does not get away", zh-TW: "沒能脫身" }
does.become: { en: "is %{what}", zh-TW: "陷入%{what}狀態" }
all.become: { en: "%{names} are %{what}.", zh-TW: "%{names}都陷入%{what}狀態。" }
does.shed: { en: "is no longer %{what}", zh-TW: "脫離%{what}狀態" }
all.shed: { en: "%{names} are no longer %{what}.", zh-TW: "%{names}都脫離了%{what}狀態。" }
does.be: { en: "is %{what}", zh-TW: "進入%{what}狀態" }
all.be: { en: "%{names} are %{what}.", zh-TW: "%{names}都進入%{what}狀態。" }
does.cease: { en: "is no longer %{what}", zh-TW: "身上的%{what}效果消失了" }
all.cease: { en: "%{names} are no longer %{what}.", zh-TW: "%{names}身上的%{what}效果都消失了。" }
does.bear: { en: "is affected by %{what}", zh-TW: "身上的%{what}生效了" }
all.bear: { en: "%{names} are affected by %{what}.", zh-TW: "%{names}身上的%{what}都生效了。" }
does.outlast: { en: "is no longer affected by %{what}", zh-TW: "身上的%{what}效果消失了" }
all.outlast: { en: "%{names} are no longer affected by %{what}.", zh-TW: "%{names}身上的%{what}效果都消失了。" }
