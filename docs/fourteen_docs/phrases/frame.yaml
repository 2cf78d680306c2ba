# What stands round every page. `nav/` is followed by a label of mkdocs.yml; a label that is not here stays as it is.
nav/Home: {en: Home, fr: Accueil, zh: 首页}
nav/Le Quatorze: {en: Le Quatorze, fr: Le Quatorze, zh: 十四点}
nav/斗十四: {en: 斗十四, fr: Dou shisi, zh: 斗十四}
nav/How to play: {en: How to play, fr: Comment jouer, zh: 怎么玩}
nav/Clause by clause: {en: Clause by clause, fr: Article par article, zh: 逐条细则}
nav/What differs: {en: What differs, fr: Ce qui change, zh: 不同之处}
nav/Bilingual: {en: Bilingual, fr: Version bilingue, zh: 双语对照}
nav/Print sheet: {en: Print sheet, fr: Fiche à imprimer, zh: 一页速查}
nav/Odds: {en: Odds, fr: Probabilités, zh: 概率}
nav/Hand checker: {en: Hand checker, fr: Vérifier une main, zh: 验牌}
nav/Side by side: {en: Side by side, fr: Les trois variantes, zh: 三种玩法对照}
nav/Long cards: {en: Long cards, fr: Cartes longues, zh: 长牌}
nav/56 cards: {en: 56 cards, fr: 56 cartes, zh: 56张扑克}
nav/52 cards: {en: 52 cards, fr: 52 cartes, zh: 52张扑克}
nav/Your table: {en: Your table, fr: Votre table, zh: 自家规矩}
nav/Make your own: {en: Make your own, fr: Composer la vôtre, zh: 定自家规矩}
nav/Rules: {en: Rules, fr: Règles, zh: 规则}
nav/Reference: {en: Reference, fr: Référence, zh: 参考}
nav/Glossary: {en: Glossary, fr: Glossaire, zh: 术语表}
nav/Options: {en: Options, fr: Options, zh: 选项}
nav/Open questions: {en: Open questions, fr: Questions ouvertes, zh: 存疑之处}
nav/Manual: {en: Manual, fr: Manuel (en anglais), zh: 手册}
nav/Test a program: {en: Test a program, fr: Tester un programme, zh: 测试程序}
nav/Change the rules: {en: Change the rules, fr: Modifier les règles, zh: 修改规则}

frame/name: {en: English, fr: Français, zh: 中文}
frame/short: {en: EN, fr: FR, zh: 中文}
frame/missing: {en: There is no page at this address., fr: Il n’y a pas de page à cette adresse., zh: 这个网址没有页面。}
frame/home: {en: Go to the rule book, fr: Ouvrir le livre de règles, zh: 回到首页}

search/label: {en: Search, fr: Rechercher, zh: 搜索}
search/hint: {en: "A word or a rule: 碰, stock…", fr: "Un mot, une règle : talon…", zh: 术语或规则，如：放炮}
search/close: {en: Close, fr: Fermer, zh: 关闭}
search/none: {en: Nothing was found., fr: Aucun résultat., zh: 没有找到。}
search/failed:
  en: The index could not be loaded. Check your connection, and type again.
  fr: L’index n’a pas pu être chargé. Vérifiez votre connexion, puis tapez de nouveau.
  zh: 索引加载失败。请检查网络，再输入一次。
