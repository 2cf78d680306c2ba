# What `hint` says in `fourteen play`.
hint: {en: "The computer would choose: {move}", fr: "L’ordinateur choisirait : {move}", zh: "换了电脑会选：{move}"}

# Dice
hint-chance:
  en: "{chance} chance to score, with best play"
  fr: "{chance} de chances de marquer, en jouant au mieux"
  zh: "此后步步最优，得分的概率为{chance}"
hint-target:
  en: "chance to score: {rival} for the next player, {chance} for you"
  fr: "chances de marquer : {rival} pour le joueur suivant, {chance} pour vous"
  zh: "得分的概率：下家{rival}，你{chance}"
hint-petarde:
  en: "The dice alone can no longer score, so a pétarde is the only hope."
  fr: "Les dés seuls ne permettent plus de marquer : il ne reste que la pétarde."
  zh: "光靠掷骰已不可能得分，只能指望炮打。"
hint-estimate:
  en: "These rules have too many dice for exact odds. The computer aims for what an average throw would make."
  fr: "Ces règles comptent trop de dés pour un calcul exact. L’ordinateur vise ce que donnerait un lancer moyen."
  zh: "本玩法骰子太多，算不出精确概率，电脑按平均点数估算。"

# Cards
hint-hu:
  en: "The hand wins now, and the computer takes every win."
  fr: "La main est gagnante, et l’ordinateur ne laisse jamais passer une victoire."
  zh: "现在就能胡，电脑有胡必胡。"
hint-draw:
  en: "A card drawn is yours alone. A card flipped is offered to everyone."
  fr: "Une carte piochée n’est qu’à vous, alors qu’une carte retournée est offerte à tous."
  zh: "摸进的牌只归自己，翻开的牌各家都有机会。"
hint-flip:
  en: "There is nothing else to do."
  fr: "Il n’y a rien d’autre à faire."
  zh: "眼下只能翻牌。"
hint-set:
  en: "Cards of one kind, once laid, are a group and need no partner."
  fr: "Une fois posées, des cartes semblables forment un groupe, sans avoir à faire de paire."
  zh: "一样的牌摆上桌就自成一组，不用再配。"
hint-then: {en: "Then", fr: "Ensuite", zh: "然后"}
hint-waits: {en: "Waits", fr: "Attentes", zh: "听牌"}
hint-unseen: {en: "{cards} ({count} unseen)", fr: "{cards} (encore cachées : {count})", zh: "{cards}（还有{count}张未见）"}
hint-no-waits:
  en: "None yet. Cards left unpaired: {count}."
  fr: "Aucune pour l’instant. Cartes isolées : {count}."
  zh: "还没听牌，剩{count}个单张。"
hint-would-fail:
  en: "None yet. The hand would be complete with {cards}, but would not win."
  fr: "Aucune pour l’instant. Avec {cards}, la main serait complète, mais ne gagnerait pas."
  zh: "还没听牌。来{cards}能配齐，但不能胡。"
hint-needs: {en: "pairs with {cards}", fr: "se marie avec {cards}", zh: "可配{cards}"}
