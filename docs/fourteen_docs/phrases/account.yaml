# What joins the rules into an account. `one|many` is chosen by {n}.
account/title: {en: "{game}: the rules", fr: "{game} : les règles", zh: "{game}规则"}
account/key:
  en: "The small mark after a rule links to it, and tells where it comes from: {what}."
  fr: "Le petit signe qui suit une règle y renvoie, et dit d’où elle vient : {what}."
  zh: "每条规则后面的小记号是它的链接，也标明来历：{what}。"
mark/stated: {en: the published text, fr: le texte publié, zh: 原文明说}
mark/derived: {en: a deduction from it, fr: une déduction, zh: 由原文推出}
mark/ruling: {en: this book's choice, fr: un choix de ce livre, zh: 本书裁定}
mark/house: {en: this table's own, fr: l’usage de cette table, zh: 本桌自定}
account/aim: {en: The aim, fr: Le but du jeu, zh: 玩的是什么}
account/players: {en: Players and cards, fr: Les joueurs et les cartes, zh: 人数与用牌}
account/players-and-dice: {en: Players and dice, fr: Les joueurs et les dés, zh: 人数与骰子}
account/deal: {en: The deal, fr: La donne, zh: 定庄与发牌}
account/play: {en: The play, fr: Le déroulement, zh: 怎么玩}
account/winning: {en: Winning, fr: La victoire, zh: 怎样算赢}
account/scoring: {en: Scoring, fr: La marque, zh: 怎样算账}
account/house: {en: At this table, fr: À cette table, zh: 本桌规矩}
account/variations: {en: Variations, fr: Les variantes, zh: 别的玩法}
account/fine: {en: Fine points, fr: Précisions, zh: 细节}
account/reasons: {en: Reasons and examples, fr: Motifs et exemples, zh: 理由和例子}
account/run-in: {en: "{what}.", fr: "{what}.", zh: "{what}："}
account/additions:
  en: These additions are not part of the rules above. To play one, agree on it, and on its numbers, before you start.
  fr: Ce qui suit ne fait pas partie des règles ci-dessus. Pour l’adopter, convenez-en avant de jouer, chiffres compris.
  zh: 下面这些，上面的规则里都没有。要加哪一条，连同其中的数目，开始之前先说好。
account/how: {en: The rules that come with it, fr: Les règles qui vont avec, zh: 配套的规则}
account/alternatives:
  en: Each of the following can take the place of a rule above.
  fr: Chacune des règles suivantes peut en remplacer une de celles qui précèdent.
  zh: 下面每一条，都可以用来替换上面对应的规则。
account/or: {en: "Or: {what}", fr: "Ou bien : {what}", zh: "或者：{what}"}
account/lesser: {en: Variations on the fine points, fr: Variantes de détail, zh: 细节上的不同玩法}
account/named: {en: "Named tables of this game: {what}", fr: "Tables nommées de ce jeu : {what}", zh: "这种玩法的预设牌桌：{what}"}
account/yours:
  en: "To write down your own choices, go to {what}."
  fr: "Pour noter vos propres choix, voyez {what}."
  zh: "要把自家的选择记下来，请到“{what}”。"

example/complete: {en: A winning hand, fr: Une main gagnante, zh: 一手能胡的牌}
example/melds: {en: The melds, fr: Les combinaisons, zh: 摆上桌的牌}
example/meld-2: {en: A pair (吃), fr: La paire, zh: 吃}
example/meld-3: {en: A three (碰), fr: Le brelan, zh: 碰}
example/meld-4: {en: A four (杠), fr: Le carré, zh: 杠}
example/win: {en: "An example: this hand wins on a flip", fr: "Exemple : cette main gagne sur une retourne", zh: 例：这手牌胡了翻出的牌}
example/points: {en: "It has {n} point.|It has {n} points.", fr: "Elle compte {n} point.|Elle compte {n} points.", zh: "一共{n}点。"}
example/fan: {en: "It scores {n} 番 ({what}).", fr: "Elle vaut {n} fan ({what}).", zh: "算{n}番（{what}）。"}
example/paid: {en: "Each loser pays {what}.", fr: "Chaque perdant paie {what}.", zh: "每个输家付{what}。"}
example/paid-no-fan:
  en: "It scores no 番, so each loser pays {what}."
  fr: "Elle ne vaut aucun fan : chaque perdant paie {what}."
  zh: "没有番，每个输家付{what}。"
example/turn: {en: "An example, with a target of {n}", fr: "Exemple, pour une cible de {n}", zh: "例：目标数是{n}"}
