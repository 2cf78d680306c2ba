# Punctuation, and the words that a player may type. Those under `also` are understood and never shown.
comma: {en: ", ", fr: ", ", zh: "，"}
gap: {en: " ", fr: " ", zh: ""}
decimal-point: {en: ".", fr: ",", zh: "."}
percent: {en: "{number}%", fr: "{number} %", zh: "{number}%"}
as-is: {en: "{text}", fr: "{text}", zh: "{text}"}
labelled: {en: "{label}: {text}", fr: "{label} : {text}", zh: "{label}：{text}"}
noted: {en: "{text} ({note})", fr: "{text} ({note})", zh: "{text}（{note}）"}
joker: {en: "JOKER", fr: "JOKER", zh: "王"}
seat: {en: "seat {seat}", fr: "place {seat}", zh: "第{seat}家"}
dealer: {en: "dealer", fr: "donneur", zh: "庄家"}
small-hand: {en: "小家", fr: "petite main", zh: "小家"}
piao: {en: "漂", fr: "joue gros", zh: "漂"}

verb-discard: {en: "discard", fr: "défausser", zh: "打", also: "d|défausse|出|出牌|打出"}
verb-chi: {en: "chi", fr: "manger", zh: "吃", also: "eat"}
verb-peng: {en: "peng", fr: "brelan", zh: "碰", also: "zuà"}
verb-gang: {en: "gang", fr: "carré", zh: "杠", also: "槓|巴"}
verb-tou: {en: "tou", fr: "voler", zh: "偷", also: "steal"}
verb-hu: {en: "hu", fr: "gagner", zh: "胡", also: "win|胡牌"}
verb-bao: {en: "bao", fr: "annoncer", zh: "报", also: "declare|報|报牌"}
verb-pass: {en: "pass", fr: "passer", zh: "过", also: "p|passe|過"}
verb-draw: {en: "draw", fr: "piocher", zh: "摸牌", also: "摸"}
verb-flip: {en: "flip", fr: "retourner", zh: "翻牌", also: "翻"}
verb-roll: {en: "roll", fr: "lancer", zh: "掷", also: "throw|掷骰"}
verb-keep: {en: "keep", fr: "garder", zh: "留", also: "留下"}
verb-reroll: {en: "reroll", fr: "relancer", zh: "重掷"}
verb-stay: {en: "stay", fr: "rester", zh: "停手", also: "停"}
verb-petarde: {en: "petarde", fr: "pétarde", zh: "炮打"}
verb-target: {en: "target", fr: "cible", zh: "目标数", also: "目标"}
verdict-hit: {en: "hit", fr: "réussie", zh: "命中", also: "réussi|中"}
verdict-miss: {en: "miss", fr: "manquée", zh: "未命中", also: "manqué|未中"}
answer-yes: {en: "yes", fr: "oui", zh: "是", also: "y|o|好"}
answer-no: {en: "no", fr: "non", zh: "否", also: "n|不"}
command-help: {en: "help", fr: "aide", zh: "帮助", also: "?"}
command-hint: {en: "hint", fr: "conseil", zh: "提示"}
command-auto: {en: "auto", fr: "auto", zh: "代打"}
command-undo: {en: "undo", fr: "annuler", zh: "悔牌", also: "u|annule|撤销|撤銷|撤回|悔棋"}
command-rule: {en: "rule", fr: "règle", zh: "规则", also: "rules|règles|規則|查规则"}
command-quit: {en: "quit", fr: "quitter", zh: "退出", also: "exit"}

not-a-card:
  en: "'{word}' is not a card of this deck. Write a card like this: {like}."
  fr: "« {word} » n’est pas une carte de ce paquet. Une carte s’écrit ainsi : {like}."
  zh: "“{word}”不是这副牌里的牌。写法如：{like}。"
suit-letters:
  en: "The suits are {suits}."
  fr: "Les enseignes s’écrivent {suits}."
  zh: "花色写作 {suits}。"
not-a-die:
  en: "'{word}' is not a face of a die, from 1 to {faces}."
  fr: "« {word} » n’est pas une face de dé, de 1 à {faces}."
  zh: "“{word}”不是骰子的点数（1至{faces}）。"
not-a-move:
  en: "'{text}' is not a move. Type help to see how to write one."
  fr: "« {text} » n’est pas un coup. Tapez « aide » pour savoir comment en écrire un."
  zh: "看不懂“{text}”。输入“帮助”可查看写法。"
needs-suit:
  en: "Suits matter under these rules, so {rank} needs one: {cards}."
  fr: "L’enseigne compte dans ces règles, il en faut donc une pour {rank} : {cards}."
  zh: "本玩法要分花色，{rank}须写明花色：{cards}。"
too-many-copies:
  en: "There are {count} copies of {card}, and the deck has only {copies}."
  fr: "Il y a {count} exemplaires de {card}, et le paquet n’en a que {copies}."
  zh: "{card}共有{count}张，而整副牌里只有{copies}张。"
which-cards:
  en: "Say with which cards: {choices}"
  fr: "Précisez les cartes : {choices}"
  zh: "请写明用哪些牌：{choices}"
one-rule-set:
  en: "Give one --rules, a file or one of: {names}"
  fr: "Donnez un seul --rules, un fichier ou l’un de ces noms : {names}"
  zh: "请用一个 --rules 指定规则文件或玩法：{names}"
