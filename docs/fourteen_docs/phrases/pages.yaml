# Headings and labels. `one|many` is chosen by {n}.
game/quatorze: {en: Le Quatorze, fr: Le Quatorze, zh: 十四点}
game/doushisi-long: {en: Long cards, fr: Cartes longues, zh: 长牌}
game/doushisi-poker56: {en: 56 cards, fr: 56 cartes, zh: 56张扑克}
game/doushisi-poker52: {en: 52 cards, fr: 52 cartes, zh: 52张扑克}
language/en: {en: English, fr: anglais, zh: 英文}
language/fr: {en: French, fr: français, zh: 法文}
language/zh: {en: Chinese, fr: chinois, zh: 中文}
language-name/en: {en: English, fr: Anglais, zh: 英文}
language-name/fr: {en: French, fr: Français, zh: 法文}
language-name/zh: {en: Chinese, fr: Chinois, zh: 中文}
meaning: {en: Meaning, fr: Sens, zh: 释义}
players: {en: "{n} players", fr: "{n} joueurs", zh: "{n}人"}

chapter/table: {en: The table, fr: La table, zh: 人数与座次}
chapter/game: {en: Winning, fr: La victoire, zh: 胜负}
chapter/target: {en: The target, fr: La cible, zh: 目标数}
chapter/throw: {en: Throwing, fr: Les lancers, zh: 掷骰与留骰}
chapter/main: {en: The main stage, fr: La phase principale, zh: 主阶段}
chapter/etouffee: {en: The étouffée, fr: L’étouffée, zh: 闷掷}
chapter/double: {en: The double étouffée, fr: La double étouffée, zh: 双重闷掷}
chapter/convaincante: {en: The convaincante, fr: La convaincante, zh: 一锤定音}
chapter/saved: {en: Saved throws, fr: Les lancers économisés, zh: 重掷机会}
chapter/petarde: {en: The pétarde, fr: La pétarde, zh: 炮打}
chapter/deck: {en: The cards, fr: Les cartes, zh: 用牌}
chapter/deal: {en: The deal, fr: La donne, zh: 发牌}
chapter/dealer: {en: Who deals, fr: Qui donne, zh: 定庄}
chapter/group: {en: Pairs and groups, fr: Paires et groupes, zh: 配对与配齐}
chapter/stock: {en: The stock, fr: Le talon, zh: 底牌}
chapter/special: {en: Special cards, fr: Les cartes spéciales, zh: 特殊牌}
chapter/opening: {en: The opening, fr: L’ouverture, zh: 开局}
chapter/tou: {en: Stealing a three (偷), fr: Voler un brelan, zh: 偷三条}
chapter/bao: {en: Declaring (报), fr: Annoncer, zh: 报牌}
chapter/turn: {en: A turn, fr: Le tour, zh: 轮到自己时}
chapter/flip: {en: Discarding and flipping, fr: La défausse et la retourne, zh: 出牌与翻牌}
chapter/small-hand: {en: The small hand (小家), fr: La petite main, zh: 小家}
chapter/claim: {en: Claiming a card, fr: Prendre une carte, zh: 吃、碰、杠}
chapter/chi: {en: Eating (吃), fr: Manger, zh: 吃}
chapter/peng: {en: Three of a kind (碰), fr: Le brelan, zh: 碰}
chapter/gang: {en: Four of a kind (杠), fr: Le carré, zh: 杠}
chapter/win: {en: Winning (胡), fr: Gagner, zh: 胡牌}
chapter/source: {en: The source of a win, fr: L’origine de la victoire, zh: 胡的是哪种牌}
chapter/points: {en: Points, fr: Les points, zh: 点数}
chapter/waiver: {en: Wins that need no points, fr: Les dispenses de points, zh: 不看点数的胡法}
chapter/fan: {en: The worth of a win (番), fr: Les fan, zh: 番}
chapter/pay: {en: Payment, fr: Le paiement, zh: 算账}
chapter/piao: {en: Raising (漂), fr: Jouer gros, zh: 漂}

basis/stated: {en: Stated, fr: Énoncée, zh: 明文}
basis/derived: {en: Derived, fr: Déduite, zh: 推定}
basis/ruling: {en: Ruling, fr: Arbitrage, zh: 裁定}
basis/house: {en: House rule, fr: Règle maison, zh: 自定}
basis/stated-means: {en: The published text says so., fr: Le texte publié le dit., zh: 原文有明确规定。}
basis/derived-means:
  en: No other reading fits the text's own numbers or examples.
  fr: Aucune autre lecture ne s’accorde avec les chiffres ou les exemples du texte.
  zh: 只有这样理解，才与原文的数字或例子相符。
basis/ruling-means:
  en: The text is silent or unclear, and this book has chosen.
  fr: Le texte est muet ou ambigu, et ce livre a tranché.
  zh: 原文未提或含糊，由本书决定。
basis/house-means: {en: This table has changed or added it., fr: Cette table l’a modifiée ou ajoutée., zh: 本桌自行修改或增加。}
section: {en: Section of the published text, fr: Section du texte publié, zh: 原文章节}
permalink: {en: Permanent link, fr: Lien permanent, zh: 永久链接}
why: {en: Why, fr: Pourquoi, zh: 理由}
rival: {en: Other reading, fr: Autre lecture, zh: 另一种理解}
option: {en: Option, fr: Option, zh: 选项}
examples: {en: "{n} example|{n} examples", fr: "{n} exemple|{n} exemples", zh: "{n}个例子"}
rules/title: {en: "{game}: clause by clause", fr: "{game} : article par article", zh: "{game}：逐条细则"}
rules/intro:
  en: >-
    Every rule of {name}, for those who write a program or settle a dispute. Each has a permanent id, which reports and
    refusals quote, a basis, and the section of the published text that it rests on. Seats are numbered in playing order
    from 0, which is the dealer's or the first to throw.
  fr: >-
    Toutes les règles de {name}, pour qui écrit un programme ou tranche un litige. Chacune a un identifiant permanent, que
    citent les rapports et les refus, un fondement, et un renvoi au texte publié. Les places sont numérotées dans l’ordre
    du jeu à partir de 0, celle du donneur ou du premier à lancer.
  zh: "{name} 的全部规则，供写程序或断争议时查阅。每条都有固定的编号（检查报告引用的就是它），并注明依据和原文章节。各家按出牌顺序数，第1家是庄家或先掷的人；程序里的座位号从0编起，座位 0 就是第1家。"
rules/off: {en: Not in force here, fr: Sans effet ici, zh: 这里用不上的规则}
rules/if-on: {en: When in force, fr: Quand elle s’applique, zh: 用得上时}
bilingual/title: {en: "{game}: in two languages", fr: "{game} : en deux langues", zh: "{game}：双语对照"}
bilingual/intro:
  en: Each rule beside its text in {language}, for a table that shares no language. Both are this book's wording.
  fr: Chaque règle en regard de son texte en {language}, pour une table sans langue commune. Les deux versions sont celles de ce livre.
  zh: 每条规则与{language}并列，方便语言不通的牌友同桌。两种文字都是本书的表述，不是原文。

sheet/print: {en: Print this sheet, fr: Imprimer cette fiche, zh: 打印本页}
sheet/house-key: {en: House rules are marked like this., fr: Les règles maison sont signalées ainsi., zh: 这样标出的是本桌自定的规则。}
sheet/dropped: {en: "Dropped: {what}", fr: "Règle supprimée : {what}", zh: "本桌取消：{what}"}
sheet/with: {en: "With {n} players: {what}", fr: "À {n} joueurs : {what}", zh: "{n}人局：{what}"}
sheet/credit:
  en: "A summary by Fourteen, whose exact rules settle the rest. After {source}."
  fr: "Résumé établi par Fourteen, dont les règles exactes tranchent le reste. D’après le texte publié ({source})."
  zh: "本页是 Fourteen 的规则摘要，未尽之处以完整规则为准。依据：{source}。"

compare/deck: {en: Cards, fr: Cartes, zh: 张数}
compare/players: {en: Players, fr: Joueurs, zh: 人数}
compare/hands: {en: "Hands, dealer first", fr: "Mains, donneur en tête", zh: 起手（从庄家起）}
compare/stock: {en: Stock at a full table, fr: Talon à table complète, zh: 满桌时的底牌}
compare/groups: {en: Groups to make, fr: Groupes à former, zh: 要凑几组}
compare/special: {en: Special cards, fr: Cartes spéciales, zh: 特殊牌}
compare/minimum: {en: Points needed, fr: Points exigés, zh: 胡牌要多少点}
compare/minimum-is: {en: "{n}; the dealer {dealer}", fr: "{n}, et {dealer} pour le donneur", zh: "闲家{n}，庄家{dealer}"}
compare/chi: {en: Eating (吃), fr: Manger, zh: 吃}
compare/discard: {en: A discard that completes your hand, fr: Une défausse qui complète la main, zh: 别家打出的牌}
compare/gang: {en: Four of a kind (杠), fr: Le carré, zh: 杠}
compare/tou: {en: Stealing a three (偷), fr: Voler un brelan, zh: 偷三条}
compare/bao: {en: Declaring (报), fr: Annoncer, zh: 报牌}
compare/points: {en: A card's points, fr: Les points d’une carte, zh: 点数的算法}
compare/piao: {en: Raising (漂), fr: Jouer gros, zh: 漂}
compare/dealer: {en: Who deals, fr: Qui donne, zh: 定庄}
compare/small-hand: {en: The small hand (小家), fr: La petite main, zh: 小家}
compare/fan: {en: "番, for each one", fr: "Les fan, chaque fois", zh: 哪些算番（有几个算几个）}

options/number: {en: "A whole number from {low} to {high}.", fr: "Un entier de {low} à {high}.", zh: "{low}至{high}的整数。"}
options/such-as: {en: "With {n}: {what}", fr: "Avec {n} : {what}", zh: "以{n}为例：{what}"}
options/default: {en: Default, fr: Par défaut, zh: 默认值}
questions/shared: {en: "斗十四, in more than one variant", fr: "Le dou shisi, dans plusieurs variantes", zh: 斗十四（多种玩法共有）}
questions/settled: {en: Settled by the text, fr: Tranché par le texte, zh: 原文已有定论}
questions/open: {en: "What is open, and why this choice", fr: La question et le motif du choix, zh: 疑点与理由}
questions/chosen: {en: This book's choice, fr: Le choix de ce livre, zh: 本书的裁定}
questions/change: {en: Option, fr: Option, zh: 相关选项}
questions/by-file:
  en: None, but a house-rule file can set {what}.
  fr: Aucune, mais un fichier de règles maison peut fixer {what}.
  zh: 没有，但可以在自定规则文件中修改 {what}。
questions/fixed: {en: None., fr: Aucune., zh: 没有。}

from/deal: {en: dealt, fr: reçue d’entrée, zh: 起手的牌}
from/draw: {en: drawn, fr: piochée, zh: 摸到的牌}
from/first-discard: {en: the first discard, fr: la première défausse, zh: 庄家打出的第一张}
from/discard: {en: a discard, fr: une défausse, zh: 别家打出的牌}
from/first-flip: {en: the first flip, fr: la première retourne, zh: 闲家翻出的第一张}
from/flip: {en: a flip, fr: une retourne, zh: 翻出的牌}
