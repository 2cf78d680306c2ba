# What `fourteen odds` says.
stage-main: {en: "main stage", fr: "phase principale", zh: "主阶段"}
stage-etouffee: {en: "étouffée", fr: "étouffée", zh: "闷掷"}
stage-double: {en: "double étouffée", fr: "double étouffée", zh: "双重闷掷"}
odds-main:
  en: "The best chance that the main stage ends exact, without the pétarde, by the number of saved throws."
  fr: "La meilleure probabilité d’un total exact dans la phase principale, sans pétarde, selon le nombre de lancers économisés."
  zh: "不用炮打时主阶段掷中的最大概率，按重掷机会的次数分列。"
odds-turn:
  en: "\"Turn scores\" is the best chance of a point or the game, later stages included, with no saved throw."
  fr: "« Tour gagnant » est la meilleure probabilité de marquer ou de gagner la partie, phases suivantes comprises, sans lancer économisé."
  zh: "“回合得分”是没有重掷机会时，连同后续阶段在内得分或获胜的最大概率。"
target: {en: "Target", fr: "Cible", zh: "目标数"}
turn-scores: {en: "Turn scores", fr: "Tour gagnant", zh: "回合得分"}
ends-exact: {en: "Stage exact", fr: "Total exact", zh: "本阶段掷中"}
choice: {en: "Choice", fr: "Choix", zh: "选择"}
best: {en: "Best for an exact total", fr: "Meilleur choix pour un total exact", zh: "最可能掷中的选择"}
best-for-turn: {en: "Best for the whole turn", fr: "Meilleur choix pour le tour entier", zh: "最可能在本回合得分的选择"}
no-choice: {en: "this throw settles the stage", fr: "ce lancer achève la phase", zh: "这一掷已结束本阶段"}
goal: {en: "goal {goal}", fr: "objectif {goal}", zh: "所需点数{goal}"}
kept: {en: "kept {dice} (total {total})", fr: "dés gardés {dice} (total {total})", zh: "已留 {dice}（共{total}点）"}
thrown: {en: "thrown {dice}", fr: "dés lancés {dice}", zh: "掷出 {dice}"}
saved: {en: "saved throws {saved}", fr: "lancers économisés {saved}", zh: "重掷机会{saved}次"}
simulated:
  en: "Each stage played {trials} times through the reference"
  fr: "Chaque phase jouée {trials} fois par l’implémentation de référence"
  zh: "每个阶段用参考实现模拟{trials}次"
calculated: {en: "Calculated", fr: "Calcul", zh: "计算值"}
observed: {en: "Observed", fr: "Observé", zh: "模拟值"}
interval: {en: "95% margin", fr: "Marge à 95 %", zh: "95%误差范围"}

needs-dice:
  en: "{name} is a card game, and odds are solved only for dice. Try fourteen diff --effect."
  fr: "{name} est un jeu de cartes, et seules les probabilités des dés sont calculées. Essayez fourteen diff --effect."
  zh: "{name}是纸牌游戏，只有骰子游戏能精确计算概率。请试试 fourteen diff --effect。"
bad-target:
  en: "--target {target} cannot be named. {rule}"
  fr: "La cible {target} (--target) ne peut pas être annoncée. {rule}"
  zh: "不能指定 --target {target}。{rule}"
wrong-dice:
  en: "Wrong number of dice: {kept} kept and {thrown} thrown. The {stage} has {dice} in all, with at least one to throw."
  fr: "Le compte des dés n’y est pas (gardés : {kept}, lancés : {thrown}). Cette phase ({stage}) en demande {dice}, dont au moins un à lancer."
  zh: "骰子数不对：已留{kept}颗，掷出{thrown}颗。{stage}一共用{dice}颗，至少要掷一颗。"
nothing-kept:
  en: "No die is kept in this stage. {rule}"
  fr: "On ne garde aucun dé dans cette phase. {rule}"
  zh: "本阶段不留骰子。{rule}"
