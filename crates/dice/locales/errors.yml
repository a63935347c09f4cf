_version: 2

refusal.whole:
  en: "Dice refused: %{reason}. Try `%{spellings}`."
  zh-TW: "無法處理這個骰式：%{reason}。可以試試 `%{spellings}`。"
refusal.placed:
  en: "Dice refused at character %{column} of `%{excerpt}`: %{reason}. Try `%{spellings}`."
  zh-TW: "骰式 `%{excerpt}` 的第 %{column} 個字元有問題：%{reason}。可以試試 `%{spellings}`。"
refusal.or:
  en: "` or `"
  zh-TW: "` 或 `"

fault.empty:
  en: "the expression is empty"
  zh-TW: "沒有輸入任何內容"
fault.too_long:
  en: "an expression has at most %{characters} characters"
  zh-TW: "骰式最多 %{characters} 個字元"
fault.too_deep:
  en: "brackets nest at most %{depth} levels deep"
  zh-TW: "括號最多 %{depth} 層"
fault.too_many_dice:
  en: "a roll has at most %{dice} dice, counting likely rerolls and explosions"
  zh-TW: "一次最多擲 %{dice} 顆骰子（含預期的重擲與爆骰）"
fault.number_too_large:
  en: "this number is too large"
  zh-TW: "這個數字太大了"
fault.overflow:
  en: "the total could be too large to hold"
  zh-TW: "總和可能大到無法計算"
fault.division_by_zero:
  en: "the divisor must always be above zero or always below it"
  zh-TW: "除數必須恆為正數或恆為負數，不能是零"
fault.missing_term:
  en: "a number or dice must come here"
  zh-TW: "這裡需要數字或骰子"
fault.stray:
  en: "this is not joined to the roll by an operator, nor marked as a comment"
  zh-TW: "這一段沒有用運算符號接上骰式，也沒有標成註解"
fault.unclosed:
  en: "this bracket is never closed"
  zh-TW: "這個括號少了另一半"
fault.fraction:
  en: "only whole numbers work"
  zh-TW: "只能使用整數"
fault.no_sides:
  en: "a die needs a number of sides, 1 or more"
  zh-TW: "骰子要有面數，而且至少是 1"
fault.unknown_modifier:
  en: "this is not a modifier (kh, kl, dh, dl, ro, rr, !, min, max, cs), and a label needs a space before it"
  zh-TW: "這不是修飾符（kh、kl、dh、dl、ro、rr、!、min、max、cs）；如果是標籤，前面要空一格"
fault.rule_in_words:
  en: "these words would not change the roll as they say, so write a modifier or mark them as a comment"
  zh-TW: "這些文字不會照字面改變擲骰方式，請改用修飾符，或把它們標成註解"
fault.missing_number:
  en: "this modifier needs a number"
  zh-TW: "這個修飾符後面需要數字"
fault.modifier_order:
  en: "modifiers go in the order reroll, explode, minimum or maximum, keep or drop, count successes"
  zh-TW: "修飾符的順序是：重擲、爆骰、下限或上限、保留或捨棄、計算成功數"
fault.modifier_clash:
  en: "this modifier repeats another, or cannot be combined with the rest"
  zh-TW: "這個修飾符重複了，或無法和其他部分一起使用"
fault.ambiguous_reroll:
  en: "dice rollers disagree on r, so say ro (reroll once) or rr (reroll until clear)"
  zh-TW: "各家擲骰工具對 r 的解讀不同，請寫 ro（重擲一次）或 rr（重擲到不符合為止）"
fault.ambiguous_comparison:
  en: "dice rollers disagree on whether < and > include the number itself"
  zh-TW: "各家擲骰工具對 < 和 > 是否包含該數字的解讀不同"
fault.ambiguous_target:
  en: "a bare comparison counts successes in some dice rollers and tests the sum in others, so say cs or leave it out"
  zh-TW: "單獨的比較符號在有些擲骰工具是計算成功數，有些是比較總和，請加上 cs 或把它拿掉"
fault.endless:
  en: "every face would be rolled again, so the roll would never end"
  zh-TW: "每一面都會再擲一次，永遠擲不完"
fault.advantage_without_d20:
  en: "advantage and disadvantage need exactly one d20 that is not already kept, dropped or exploding"
  zh-TW: "優勢與劣勢需要剛好一顆 d20，而且不能已經有保留、捨棄或爆骰"
fault.odds_too_large:
  en: "there are too many outcomes to work out exactly, so use fewer or smaller dice"
  zh-TW: "可能的結果太多，無法精確計算機率，請減少骰子的顆數或面數"
